import { expect, test } from "vitest";
import { usageOf } from "../../../web/cli/check/processor-time.ts";
import { launch } from "../helpers/command.js";

const EVENTUALLY = { timeout: 40_000 };

test.skipIf(process.platform === "win32")(
  "a program is charged for its work, and is seen to wait",
  async () => {
    const script = "process.stdin.once('data', () => { for (;;); }); console.log('ready')";
    const { child } = launch(process.execPath, ["-e", script], { detached: true });
    await new Promise((resolve) => child.stdout.once("data", resolve));
    await expect.poll(() => usageOf(child.pid).isRunnable, EVENTUALLY).toBe(false);
    const { seconds } = usageOf(child.pid);
    child.stdin.write("go");
    await expect.poll(() => usageOf(child.pid).seconds, EVENTUALLY).toBeGreaterThan(seconds + 0.05);
    expect(usageOf(child.pid).isRunnable).toBe(true);
  },
);
