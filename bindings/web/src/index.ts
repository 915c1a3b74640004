import { GaveUpError, TempterError } from "./error.js";
import { type Puzzles, puzzles } from "./puzzles.js";
import { begin } from "./search.js";
import { strict } from "./strict.js";
import type {
  Case,
  CauseName,
  Count,
  Explanation,
  Judgement,
  Limits,
  Path,
  Reading,
  Recipe,
  Rule,
  Search,
  Usage,
  Walk,
} from "./types.js";
import { exact, exactUsage, instantiate } from "./wasm.js";

export type * from "./puzzle-types.js";
export type * from "./types.js";
export { GaveUpError, TempterError };

/**
 * Paths of exactly T steps through a maze of up to 16×16, that enter no cell twice. Bad input throws a TempterError.
 * A question about a puzzle, or about a maze wider than 8×8, may throw a GaveUpError.
 */
export interface Tempter extends Puzzles {
  /** Every rule, from the simplest. */
  readonly rules: readonly Rule[];
  /** The name of every common mistake. */
  readonly causes: readonly CauseName[];
  /** The maze in capitals, with `/` between its rows. */
  parse(maze: string): string;
  hasPath(question: Case): boolean;
  /** The same up to 8×8, and faster, from masks in which cell (row, column) is bit `row * 8 + column`. */
  hasPathInMasks(open: bigint, start: bigint, door: bigint, steps: number): boolean;
  /** Every number of steps that works, ascending. */
  lengths(maze: string): number[];
  countPaths(question: Case): Count;
  /** A path, or the simplest reason that there is none. */
  explain(question: Case): Explanation;
  /** A path drawn uniformly. */
  sample(question: Case, seed: number): Path | null;
  usage(question: Case): Usage;
  /** The game after `moves`. */
  walk(question: Case, moves: string): Walk;
  /** Reads judge input as the command does. */
  read(text: string): Reading;
  /** Writes judge input. */
  write(cases: Case[]): string;
  /** The first case that `tempter gen` gives with these options. */
  generate(options: Recipe): Case;
  /** About a hundred light cases that catch the common mistakes. */
  shortTest(): Case[];
  /** Judges all that a program has printed for `cases`, exactly as a judge would. */
  checkOutput(cases: Case[], output: string): Judgement;
  /** Judges text that may be a whole console. Unless it has nothing but answers, it gets WA or no verdict. */
  check(cases: Case[], text: string): Judgement;
  /** Begins a search with only these rules, on a maze of up to 8×8. */
  search(question: Case, rules: readonly Rule[]): Search;
  /** The nodes of the full solver there, as `tempter explain` gives them: null if they are over a million. */
  solverNodes(question: Case): number | null;
}

function isMask(value: unknown): boolean {
  return typeof value === "bigint" && BigInt.asUintN(64, value) === value;
}

export async function load(limits: Limits = {}): Promise<Tempter> {
  const { call, hasPath } = await instantiate();
  call({ limits: { ...limits, workLimit: limits.workLimit ?? null, memoryLimit: limits.memoryLimit ?? null } });
  let searches = 0;
  return strict({
    ...puzzles(call),
    rules: call("rules"),
    causes: call("causes"),
    parse: (maze) => call({ parse: maze }),
    hasPath: (question) => call({ hasPath: question }),
    hasPathInMasks(open, start, door, steps) {
      const fits = isMask(open) && isMask(start) && isMask(door) && Number.isInteger(steps) && steps >= 0;
      const answer = fits ? hasPath(open, start, door, Math.min(steps, 64)) : -1;
      if (answer >= 0) return answer === 1;
      throw new TempterError("expected a 64-bit BigInt, two different bits of it, and a whole number of steps");
    },
    lengths: (maze) => call({ lengths: maze }),
    countPaths: (question) => exact(call({ count: question })),
    explain: (question) => call({ explain: question }),
    sample: (question, seed) => call({ sample: [question, seed] }),
    usage: (question) => exactUsage(call({ usage: question })),
    walk: (question, moves) => call({ walk: [question, moves] }),
    read: (text) => call({ read: text }),
    write: (cases) => call({ write: cases }),
    generate: (options) => call({ generate: options }),
    shortTest: () => call("shortTest"),
    checkOutput: (cases, output) => call({ checkOutput: [cases, output] }),
    check: (cases, text) => call({ check: [cases, text] }),
    search: (question, rules) => begin(call, searches++, question, rules),
    solverNodes: (question) => call({ solverNodes: question }),
  });
}
