// A group is a file in tests/bench whose default export resolves to its rows (see table.js).
import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath, pathToFileURL } from "node:url";

const thisFile = fileURLToPath(import.meta.url);

/** Measures a group in a process of its own, so that none inherits another's heap or warm code. */
export async function measureGroup(file, build) {
  let rows;
  // An older build may lack what the group measures. It then fails, and that is not worth printing.
  const stdio = ["ignore", "inherit", build ? "ignore" : "inherit", "ipc"];
  const child = fork(thisFile, [file], { stdio, env: { ...process.env, HOPSLIDE_BUILD: build } });
  child.on("message", (message) => {
    rows = message;
  });
  await once(child, "close");
  if (!rows) throw new Error(`${file} failed.`);
  return rows;
}

if (process.argv[1] === thisFile) {
  const { default: measure } = await import(pathToFileURL(process.argv[2]));
  process.send(await measure(), () => process.exit());
}
