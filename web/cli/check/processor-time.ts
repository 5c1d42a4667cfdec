// How much of the processor a program has had. Node reports that only for its own process.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

interface Usage {
  /** The time of the busiest thread, which is the least that the program would take on an idle machine. */
  seconds: number;
  /** Whether any thread is running or waiting for the processor or the disk, or the program has just ended. */
  isRunnable: boolean;
}

interface Thread {
  pid: number;
  state: string;
  seconds: number;
}

/** Linux reports times in these units on every processor that Node supports. */
const TICKS_PER_SECOND = 100;

/** A process may end between being listed and being read. */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Reads a stat file, whose fields proc(5) describes. The name before them may hold spaces and brackets. */
function statOf(folder: string) {
  const text = readFileSync(`${folder}/stat`, "latin1");
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { state: fields[0] ?? "", group: Number(fields[2]), seconds: ticks / TICKS_PER_SECOND };
}

function threadsFromProc(group: number): Thread[] {
  const threadsOf = (pid: number) =>
    statOf(`/proc/${pid}`).group === group
      ? readdirSync(`/proc/${pid}/task`).flatMap((id) =>
          unlessGone(() => [{ pid, ...statOf(`/proc/${pid}/task/${id}`) }]),
        )
      : [];
  const pids = unlessGone(() => readdirSync("/proc").map(Number).filter(Boolean));
  return pids.flatMap((pid) => unlessGone(() => threadsOf(pid)));
}

/** `ps` gives a process's threads as one, with a time such as "0:01.25". */
function threadsFromPs(group: number): Thread[] {
  const columns = ["pid=", "pgid=", "state=", "time="].flatMap((column) => ["-o", column]);
  const { stdout } = spawnSync("ps", ["-A", ...columns], { encoding: "utf8" });
  return (stdout ?? "").split("\n").flatMap((line) => {
    const [pid, pgid, state = "", time = ""] = line.trim().split(/\s+/);
    const seconds = time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
    return Number(pgid) === group ? [{ pid: Number(pid), state, seconds }] : [];
  });
}

/** The usage of the process group that `leader` leads. Windows has no such groups, so there it is nothing. */
export function usageOf(leader: number): Usage {
  const { platform } = process;
  const threads =
    platform === "win32" ? [] : (platform === "linux" ? threadsFromProc : threadsFromPs)(leader);
  return {
    seconds: Math.max(0, ...threads.map(({ seconds }) => seconds)),
    isRunnable: threads.some(({ pid, state }) => (pid === leader ? /^[RDUZ]/ : /^[RDU]/).test(state)),
  };
}
