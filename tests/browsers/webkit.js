// WebKitGTK, through its WebDriver server. It has no headless mode, so it gets a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { which } from "../../scripts/steps/process.js";

const [xvfb, webDriver] = [which("Xvfb"), which("WebKitWebDriver")];
const ARROW_RIGHT = "\uE014";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a display and a driver on it. */
async function startDriver({ width, height }) {
  // Xvfb picks a free display, and writes its number when it is ready.
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${width}x${height}x24`];
  const display = spawn(xvfb, screen, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await Promise.race([once(display.stdout, "data"), once(display.stdout, "end")]);
  if (!number) throw new Error("Xvfb did not start");

  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11" };
  const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => {
    driver.kill();
    display.kill();
  };

  async function send(method, path, body) {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      signal,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  return { send, stop };
}

async function openSession(send) {
  for (let tries = 0; !(await send("GET", "/status").catch(() => false)); tries++) {
    if (tries === 100) throw new Error("WebKitWebDriver did not start");
    await setTimeout(100);
  }
  return `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
}

async function launch(size) {
  const { send, stop } = await startDriver(size);
  let session;
  const post = (path, body) => send("POST", session + path, body);
  try {
    session = await openSession(send);
    await post("/window/rect", size);
  } catch (error) {
    stop();
    throw error;
  }
  const perform = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post("/url", { url }),
    evaluate: (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: ({ x, y }) =>
      perform(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    pressRight: () =>
      perform("key", { type: "keyDown", value: ARROW_RIGHT }, { type: "keyUp", value: ARROW_RIGHT }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}

export const webkit = {
  isInstalled: Boolean(xvfb && webDriver),
  howToInstall: "It needs Linux. On Debian: apt-get install webkit2gtk-driver xvfb",
  launch,
};
