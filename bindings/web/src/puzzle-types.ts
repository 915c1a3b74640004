import type { Cell, Count, Fault, Path, PuzzleRefusal, Usage, Walk } from "./types.js";

/** The stored form of a puzzle of up to 16×16. Any other field is an error. */
export interface Puzzle {
  /** With no `S` the start is free, and with no `D` the end. */
  maze: string;
  /** Without this, the path covers every open cell. */
  steps?: number;
  through?: readonly Cell[];
  in_order?: readonly Cell[];
  /** The cell that the path is on after so many steps. */
  at?: Record<number, Cell>;
  thin_walls?: readonly (readonly [Cell, Cell])[];
}

export type Kind = "steps" | "zip" | "numbrix" | "fill";

/** The deepest kind of deduction that a person needs. */
export type Level = "easy" | "medium" | "hard";

export type Symmetry =
  "identity" | "turnRight" | "turnHalf" | "turnLeft" | "flipRows" | "flipColumns" | "transpose" | "antiTranspose";

export interface Shape {
  kind: Kind;
  rows: number;
  columns: number;
}

export interface Solved extends Shape {
  /** 2 stands for several. */
  solutions: 0 | 1 | 2;
  path: Cell[] | null;
}

/** The options of `tempter puzzle make`. Each side is from 5 to 10, and the count at most 100,000. */
export interface Order {
  kind: Kind;
  level: Level;
  rows: number;
  columns: number;
  seed: number;
  count: number;
}

export interface Made {
  puzzle: Puzzle;
  solution: Cell[];
  level: Level;
}

export interface PuzzleReading {
  /** Those before any fault. */
  puzzles: Puzzle[];
  /** How each was read. A grid with blank cells and no size `mayBeCut` by the spreadsheet that saved it. */
  readAs: (Shape & { mayBeCut: boolean })[];
  fault: Fault | null;
}

export interface Play {
  /** Those up to the first that is refused. */
  cells: Cell[];
  refusal: PuzzleRefusal | null;
  stepsLeft: number;
  /** The cells that may come next. */
  legal: Cell[];
  isWon: boolean;
}

/** Why a cell is not the next. `place` is a cell that the path needs. */
export type RuledOut = { cell: Cell } & (
  | { why: "breaks"; rule: PuzzleRefusal | "TooShort" | "NotAtDoor" | "Missed" }
  | { why: "cutsOff" | "deadEnd" | "tooFar"; place: Cell }
  | { why: "tooFewCells" | "chain" | "trial" }
);

/** What to do next. `reason` says it in English, and its wording may change. */
export type Hint = { reason: string } & (
  | {
      kind: "enter";
      cell: Cell;
      /** The deduction that rules out the others, or null if it took search. */
      level: Level | null;
      others: RuledOut[];
      /** The lines that a chain of deductions has forced. */
      forced: [Cell, Cell][];
    }
  /** No solution begins with more than `keep` of the cells. */
  | { kind: "goBack"; keep: number }
  | { kind: "solved" | "unsolvable" }
);

/** The questions about the solutions of a puzzle that has a start. */
export interface Query {
  find(): Path | null;
  count(): Count;
  /** The same, but it stops at `most`. */
  countUpTo(most: number): number;
  /** The moves of the first paths, up to 100,000. */
  paths(most: number): string[];
  /** A path drawn uniformly. */
  sample(seed: number): Path | null;
  usage(): Usage;
  /** Whether `moves` are a solution. */
  check(moves: string): boolean;
  /** The game after `moves`. */
  walk(moves: string): Walk<PuzzleRefusal>;
}
