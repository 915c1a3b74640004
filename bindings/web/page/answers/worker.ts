// Long questions go to workers, so that the page stays alive. A worker runs the page's own script.

import { GaveUpError, load, type Tempter } from "../../src/index.js";

/** About five seconds, and what a phone can spare for each of a few questions at once. */
const LIMITS = { workLimit: 16_000_000, memoryLimit: 128_000_000 };

export type Method = Extract<
  keyof Tempter,
  "explain" | "countPaths" | "lengths" | "sample" | "usage" | "solvePuzzle" | "gradePuzzle" | "makePuzzles" | "hint"
>;

export type Job = [method: Method, args: unknown[]];

/** Null if there is no answer. */
export type Reply = { value: unknown } | null;

export function perform(core: Tempter, [method, args]: Job): Reply {
  return { value: Reflect.apply(core[method], core, args) };
}

/** A puzzle that gives up may have a path, though no number of solutions. */
function partOf(error: unknown): Reply {
  return error instanceof GaveUpError && error.path ? { value: { path: error.path, otherPath: null } } : null;
}

/** The worker's side. */
export function serve(): void {
  const loading = load(LIMITS);
  self.onmessage = ({ data }: MessageEvent<Job>) =>
    loading.then((core) => postMessage(perform(core, data))).catch((error) => postMessage(partOf(error)));
}

let script = "";
let idle: Worker | undefined;

export function hireWith(source: string): void {
  script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** Returns what calls the job off. A solver cannot be interrupted, so that ends its worker. */
export function send(job: Job, onReply: (reply: Reply) => void): () => void {
  let worker: Worker | undefined = idle ?? new Worker(script);
  idle = undefined;
  worker.onerror = () => onReply(null);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    idle?.terminate();
    [idle, worker] = [worker, undefined];
    onReply(data);
  };
  worker.postMessage(job);
  return () => worker?.terminate();
}
