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
  /** A second, if there are several. */
  otherPath: Cell[] | null;
  /** If there is none, the argument that shows it, where that needs no trial. */
  refutation: Step[];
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
  | { why: "cutsOff" | "blocks" | "deadEnd" | "tooFar"; place: Cell }
  | { why: "twoDeadEnds"; place: Cell; second: Cell }
  | { why: "tooFewCells" | "chain" | "trial" }
);

/** What entering a cell next would do. */
export type Glance =
  | "takesOutOfOrder"
  | "missesNumber"
  | "endsEarly"
  | "endsUnfinished"
  | "cutsOff"
  | "blocks"
  | "leavesDeadEnd"
  | "leavesTwoDeadEnds"
  | "leavesTooFar"
  | "leavesTooFew";

export type Deduction =
  | "twoWays"
  | "oneWay"
  | "deadEnd"
  | "full"
  | "loop"
  | "wrongLength"
  | "cutOff"
  | "outOfOrder"
  | "astray"
  | "blocked"
  | "wrongColour"
  | "tooFar"
  | "tooFewCells"
  | "fewOfColour"
  | "fullOfColour"
  | "onlyCell"
  | "onlyNumber"
  | "alongLine"
  | "successive"
  | "outOfStep"
  | "suppose"
  | "trial";

/** One step of an argument. `docs/puzzles.md` defines the rules. */
export interface Step {
  /** The cell to look at. */
  cell: Cell;
  rule: Glance | Deduction;
  shows: "line" | "noLine" | "needed" | "start" | "noStart" | "end" | "number" | "contradiction";
  /** The line that it adds or bars, from that cell. */
  line: [Cell, Cell] | null;
  /** The cell's number, counted from 1 along the path. */
  number: number | null;
  /** Any other cells that the rule speaks of, and any count of steps or cells. */
  marked: Cell[];
  count: number | null;
  /** For `outOfStep`, the numbers that the cell can have, and those that the marked one can. */
  candidates: [number[], number[]] | null;
  /** The suppositions that it stands under. */
  depth: number;
  /** In English. Its wording may change. */
  text: string;
}

/** What to do next. `reason` says it in English, and its wording may change. */
export type Hint = { reason: string } & (
  | {
      kind: "enter";
      cell: Cell;
      /** The deduction that rules out the others, or null if it took search. */
      level: Level | null;
      others: RuledOut[];
      /** The argument for the move. It is empty if that took search, or if the start is given. */
      steps: Step[];
      /** The lines that it adds, other than in a trial; if it took more than a glance. */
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
