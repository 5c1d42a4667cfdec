import { wrap } from "comlink";
import type { Report, Resumable, Service } from "./service.js";
import type { Arguments, Operation, Value } from "./types/bindings.js";
import type { ErrorData } from "./types/errors.js";
import SearchWorker from "./worker.js?worker&inline";

/**
 * No event is fired when a browser ends a worker, so a worker with work to do is asked each second whether it
 * is alive. One that was idle answers at once. One that is busy may be parsing megabytes on a slow phone.
 */
const SECONDS_TO_ANSWER = { idle: 2, busy: 20 };

/** One worker, from its start until it dies. It is made from a blob, so that a page on any origin can start it. */
export class WorkerConnection {
  remote?: Service;
  isDead = false;

  private worker?: Worker;
  private messagesReceived = 0;
  private silentSeconds = 0;
  private allowedSeconds = SECONDS_TO_ANSWER.busy;
  private watchdog?: ReturnType<typeof setInterval>;
  /** For each call that has not returned, the function that ends it. */
  private readonly waiting = new Map<number, (error?: ErrorData) => void>();

  /** "died-earlier" means that the worker died before it could receive this call, so another should take it. */
  run<Name extends Operation>(id: number, name: Name, args: Arguments<Name>, resumable?: Resumable) {
    return new Promise<Report<Value<Name>> | "died-earlier" | undefined>((resolve, reject) => {
      const receivedBefore = this.messagesReceived;
      const diedEarlier = () => receivedBefore > 0 && receivedBefore === this.messagesReceived;
      this.waiting.set(id, (error) => resolve(error && (diedEarlier() ? "died-earlier" : { error })));
      this.remote ??= this.start();
      this.watch();
      this.remote?.run(id, name, args, resumable).then(resolve, reject);
    }).finally(() => this.waiting.delete(id));
  }

  cancel(id: number): void {
    this.waiting.get(id)?.();
    void this.remote?.cancel(id);
  }

  private start(): Service | undefined {
    try {
      this.worker = new SearchWorker();
    } catch {
      // A blocked worker throws here in WebKit, and fires `error` in the other browsers.
      this.end();
      return undefined;
    }
    this.worker.addEventListener("error", () => this.end());
    this.worker.addEventListener("message", () => {
      this.messagesReceived++;
      this.silentSeconds = 0;
      this.allowedSeconds = SECONDS_TO_ANSWER.busy;
    });
    // Comlink's mapped type loses the generic signature of `run`.
    return wrap(this.worker) as unknown as Service;
  }

  private watch(): void {
    const ping = () => void this.remote?.progress(0);
    if (this.waiting.size === 1 && this.messagesReceived > 0) {
      this.silentSeconds = 0;
      this.allowedSeconds = SECONDS_TO_ANSWER.idle;
      ping();
    }
    this.watchdog ??= setInterval(() => {
      if (this.waiting.size === 0) {
        clearInterval(this.watchdog);
        this.watchdog = undefined;
      } else if (++this.silentSeconds > this.allowedSeconds) this.end();
      else ping();
    }, 1000);
  }

  private end(): void {
    this.isDead = true;
    this.worker?.terminate();
    const reason = this.messagesReceived > 0 ? "worker-died" : "worker-blocked";
    for (const finish of this.waiting.values()) finish({ code: "unsupported", reason, details: {} });
  }
}
