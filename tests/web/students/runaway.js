// A program that does not end by itself: `node runaway.js HOW FILE`. It lists its processes in FILE.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";

const [how, file] = process.argv.slice(2);
const note = (pid) => appendFileSync(file, `${pid}\n`);
/** So that a failing test leaves nothing behind for long. */
const end = Date.now() + 60_000;

note(process.pid);
if (how.includes("child")) {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "inherit" });
  note(child.pid);
  if (how === "leaves-child") child.unref();
}
if (how === "leaves-child") console.log(99);
// It loops only on a solved board, since each further run that loops would cost the test its whole time limit.
if (how === "loops" && readFileSync(0, "utf8") === "12345678.\n12345678.\n") {
  process.on("SIGTERM", () => {});
  while (Date.now() < end);
}
while (how === "floods" && Date.now() < end) {
  try {
    writeSync(1, "still searching\n");
  } catch {
    // The pipe is full, or closed, and the program does not care.
  }
}
