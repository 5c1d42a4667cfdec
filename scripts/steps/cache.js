import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

export const digestOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Emscripten's launchers on Windows are batch files that do not quote their own path. */
export const breaksLaunchers = (path) => /[\s&()^%!;,=]/.test(path);

/** Where the conda environments go, so that other clones find them. Except on Windows, scripts/toolchain.cmake looks there too. */
export function cacheFolder(env = process.env, platform = process.platform, home = homedir()) {
  if (env.HOPSLIDE_CACHE) return env.HOPSLIDE_CACHE;
  if (platform !== "win32") return posix.join(env.XDG_CACHE_HOME || posix.join(home, ".cache"), "hopslide");
  const own = win32.join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || home, "hopslide");
  return breaksLaunchers(own)
    ? win32.join(env.ProgramData || "C:\\ProgramData", `hopslide-${digestOf(home)}`)
    : own;
}
