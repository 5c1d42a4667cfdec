// The command, as a student or a teacher runs it.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hopslide-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts a program with its input left open. `ended` gives its exit status and what it printed. */
export function launch(program, args, options) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill());
  const printed = { stdout: "", stderr: "" };
  for (const name of Object.keys(printed)) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  // It may end without reading everything.
  child.stdin.on("error", () => {});
  const ended = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...printed }));
  });
  return { child, ended };
}

/** The locale is set, because it chooses the language of the comments in a marked sheet. */
export const launchHopslide = (args) =>
  launch(process.execPath, [inProject("lib/cli.js"), ...args], {
    env: { ...process.env, LC_ALL: "en_US.UTF-8" },
  });

export function hopslide(args, input = "") {
  const { child, ended } = launchHopslide(args);
  child.stdin.end(input);
  return ended;
}
