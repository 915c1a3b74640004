import type { CauseName, Rule } from "./names.js";

/** A row and a column, from 0 at the top left. */
export type Cell = readonly [row: number, column: number];

/** A number up to 2⁵³ − 1, and a BigInt above. Every count of a maze of up to 8×8 is a number. */
export type Count = number | bigint;

/** What one call may spend on a maze wider than 8×8, a query or a puzzle, before it throws a GaveUpError. */
export interface Limits {
  /** In nodes. The default is 64 million, which take 10 to 20 seconds. */
  workLimit?: number | undefined;
  /** In bytes. The default is 512 million. */
  memoryLimit?: number | undefined;
}

export type Move = "U" | "D" | "L" | "R";

export type { CauseName, Rule };

export type Family = "judge" | "contested" | "edge" | "hard" | "mixed";

/** What has decided: the rules at the root, the search, or the sweep once the search had spent its nodes. */
export type Stage = "root" | "search" | "sweep";

/** Any other field is an error. */
export interface Case {
  /** Rows of `.`, `X`, `S` and `D`, set apart by `/` or white space. A line such as `S . D` is one row. */
  maze: string;
  steps: number;
}

/** The options of `tempter gen`. Any other field is an error. */
export interface Recipe {
  family: Family;
  seed: number;
  rows: number;
  columns: number;
  /** The chance that a cell is a wall, or the least and the most. */
  walls?: number | readonly [least: number, most: number] | undefined;
  /** The chance that the answer is YES. */
  yes?: number | undefined;
}

export interface Path {
  /** A letter for each step. */
  moves: string;
  /** The start comes first. */
  cells: Cell[];
}

/** The numbers of a proof of NO. The top left cell is dark. */
export type Obstacle =
  | { kind: "parity" | "distance" | "longWay"; distance: number }
  | { kind: "freeCells"; free: number }
  | { kind: "colour"; isDark: boolean; needed: number; left: number }
  /** The marked cells are shut in with the door, or else with the path. */
  | { kind: "walledOff"; isDoor: boolean }
  /** The path needs all the marked cells, and cannot join them. */
  | { kind: "unjoined"; needed: number }
  | { kind: "other" };

export interface Cut {
  rule: Rule;
  obstacle: Obstacle;
  /** The cells that the rule is about. */
  marked: Cell[];
  /** The cells that rules took out on the way here, and that no longer count. */
  dropped: Cell[];
}

/** Where only search proves NO, there is neither a path nor a cut. */
export interface Explanation {
  path: Path | null;
  cut: Cut | null;
  /** In English. Its wording may change. */
  reason: string;
}

/** How many of the paths visit each open cell, and take its edges to the right and down. */
export interface Usage {
  paths: Count;
  cells: { cell: Cell; visits: Count; right: Count; down: Count }[];
}

export type Refusal = "OffBoard" | "Wall" | "Revisit" | "PastDoor" | "TooLong";

/** What a constraint adds. */
export type PuzzleRefusal = Refusal | "ThinWall" | "OutOfOrder" | "WrongCell" | "Jump";

export interface Walk<Why = Refusal> {
  /** The moves up to the first that is refused. */
  path: Path;
  refusal: Why | null;
  stepsLeft: number;
  legal: { move: Move; cell: Cell }[];
  /** The moves after which the game can still be won. */
  winning: { move: Move; cell: Cell }[];
  isWon: boolean;
}

/** Something to say of a text, in English. Lines and columns count from 1. */
export interface Fault {
  message: string;
  cure: string | null;
  line: number | null;
  column: number | null;
}

export interface Reading {
  /** Those before any fault. */
  cases: Case[];
  /** Where `…` was first read as dots. */
  notes: Fault[];
  fault: Fault | null;
}

export interface Judgement {
  /** Null if it depends on who printed the other lines of a paste. */
  verdict: "AC" | "WA" | "PE" | null;
  /** The likeliest of the common mistakes. */
  cause: { name: CauseName; advice: string } | null;
  /** Where there is no cause, what all the wrong answers have in common. */
  facts: Fact[];
  /** Where the cause explains a false YES on the first wrong case, the walk that the program must have taken. */
  walk: Path | null;
  /** Whether the fault is in printing, so that no maze explains it. */
  isAboutText: boolean;
  /** The first case, from 0, whose answer is wrong. None is blamed unless each case has one word. */
  firstWrong: { index: number; printed: string | null } | null;
  /** For WA and PE, the words that were judged. */
  words: number | null;
  /** Why there is no verdict. */
  doubt: Doubt | null;
}

export interface Fact {
  kind:
    | "falseNos"
    | "falseYeses"
    | "wrongParity"
    | "oddSteps"
    | "evenSteps"
    | "oblong"
    | "rowsFrom"
    | "columnsFrom"
    | "cellsFrom"
    | "stepsFrom"
    | "stepsUpTo"
    | "mirror";
  /** For a kind that ends in `From` or `UpTo`. */
  bound: number | null;
  /** A phrase in English. */
  text: string;
}

export interface Doubt {
  /** The lines that are an answer. */
  answers: number;
  /** Whether each case has one, and all are right. */
  areRight: boolean;
  /** Whether lines of the input are in the text. */
  hasInput: boolean;
  /** The lines that are neither of those, nor empty; and the start of the first hundred. */
  otherLines: number;
  quoted: string[];
}

export type SearchEvent =
  | { kind: "step" }
  | { kind: "back"; from: Cell }
  | { kind: "cut"; cut: Cut }
  | { kind: "end"; path: Path | null; stage: Stage };

export interface Progress {
  events: number;
  nodes: number;
  /** Null until the search has ended. */
  stage: Stage | null;
}

/** A search after some of its events. */
export interface Frame {
  events: number;
  nodes: number;
  /** The path so far, from the start. */
  trail: Cell[];
  /** The last of those events. */
  event: SearchEvent | null;
}

/** A depth-first search that can be read at any point. After 100 million nodes the sweep ends it. */
export interface Search {
  /** Searches on for so many events. */
  explore(events: number): Progress;
  /** The search after so many events, or at its end. This is quick wherever it has been explored. */
  frame(events: number): Frame;
  /** Frees its memory at once. Only the 32 searches last used keep theirs; another begins again when it is used. */
  close(): void;
}
