// Java and Python, in which the tests run the textbook's programs and students' mistakes.
import { dirname, join } from "node:path";
import { onWindows } from "./project.js";
import { tool } from "./toolchain.js";

/** The environment variables that tell the tests where those programs are. */
export function languages() {
  const javac = tool("javac").path;
  return {
    HOPSLIDE_JAVAC: javac,
    HOPSLIDE_JAVA: join(dirname(javac), onWindows ? "java.exe" : "java"),
    HOPSLIDE_PYTHON: tool(onWindows ? "python" : "python3").path,
  };
}
