import { expose } from "comlink";
import { createService } from "./service.js";

// A message to itself comes back at once, where a nested setTimeout would wait 4 ms a slice.
const { port1, port2 } = new MessageChannel();
const paused: (() => void)[] = [];
port1.onmessage = () => paused.shift()?.();

expose(
  createService(
    () =>
      new Promise((resume) => {
        paused.push(resume);
        port2.postMessage(undefined);
      }),
  ),
);
