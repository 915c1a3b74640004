// The one model of the page: all that a person has made or chosen. It is plain data, so it can be stored whole.

import type { Case, Cell, Kind, Level, Puzzle, Rule } from "../../src/index.js";
import { LESSONS } from "../lessons.js";
import { edited, type Versions } from "./versions.js";

export const PARTS = ["lessons", "draw", "watch", "walk", "puzzles", "check"] as const;
export type Part = (typeof PARTS)[number];

/** A search to watch. */
export interface Study extends Case {
  rules: readonly Rule[];
}

/** A path that a person has drawn in one game. */
export interface Line {
  game: string;
  cells: readonly Cell[];
  /** The cells after so many have been undone, and can be redone. */
  shown: number;
  /** Those that were shown before a jump back, which Redo brings back whole. */
  jumpedFrom?: number | undefined;
  /** When it was last changed, by the clock. */
  drawnAt?: number;
}

export interface Work {
  part: Part;
  /** A copy of a lesson's search, so that a lesson never touches the person's own maze. */
  lesson: Study & { index: number };
  /** The person's own maze. */
  mazes: Versions<Case>;
  /** Those of Watch. */
  rules: readonly Rule[];
  /** The latest is last. */
  lines: readonly Line[];
  showsHeat: boolean;
  /** The judge input in Draw, and the case of it that was shown last, or -1. */
  input: { text: string; isRead: boolean; index: number };
  /** The text in Check, and the name of the file that it is, unless it was pasted or has been edited. */
  output: { text: string; isJudged: boolean; file?: string };
  /** The puzzles that have been made, pasted or opened, and the one that is shown. */
  shelf: { puzzles: readonly Puzzle[]; index: number };
  /** What the next new puzzle will be. */
  order: { kind: Kind; level: Level; side: number };
  /** The text in Puzzles. */
  pasted: string;
  /** Tells the browser's history entries that belong to this work from those that came with another link. */
  origin: number;
}

/** The oldest lines and puzzles make way beyond so many. */
export const MOST_GAMES = 200;

export function lessonOf(index: number): Work["lesson"] {
  const { maze, steps, rules } = LESSONS[index] ?? LESSONS[0];
  return { index, maze, steps, rules };
}

export const FRESH: Work = {
  part: "lessons",
  lesson: lessonOf(0),
  mazes: { past: [], now: { maze: "S..../.XX../...../..X../....D", steps: 14 }, future: [], gesture: "" },
  rules: [],
  lines: [],
  showsHeat: false,
  input: { text: "", isRead: false, index: -1 },
  output: { text: "", isJudged: false },
  shelf: { puzzles: [], index: 0 },
  order: { kind: "zip", level: "easy", side: 6 },
  pasted: "",
  origin: 0,
};

/** An edit of the person's maze, which Undo takes back. */
export function withMaze({ mazes }: Work, changes: Partial<Case>, gesture?: string): Pick<Work, "mazes"> {
  const next = caseOf({ ...mazes.now, ...changes });
  return { mazes: keyOf(next) === keyOf(mazes.now) ? mazes : edited(mazes, next, gesture) };
}

export function withLine({ lines }: Work, line: Line): Pick<Work, "lines"> {
  return { lines: [...lines.filter(({ game }) => game !== line.game), line].slice(-MOST_GAMES) };
}

/** A game has one line in all tabs: the one that was drawn last, or else `ours`. */
export function latestLines(theirs: readonly Line[], ours: readonly Line[]): Line[] {
  const all = [...theirs, ...ours].sort((a, b) => (a.drawnAt ?? 0) - (b.drawnAt ?? 0));
  const latest = new Map(all.map((line) => [line.game, line]));
  return [...new Set(all)].filter((line) => line === latest.get(line.game)).slice(-MOST_GAMES);
}

/** Shows the first of `added`. */
export function withPuzzles({ shelf }: Work, added: readonly Puzzle[]): Pick<Work, "shelf"> {
  const texts = new Set(added.map((puzzle) => JSON.stringify(puzzle)));
  const others = shelf.puzzles.filter((puzzle) => !texts.has(JSON.stringify(puzzle)));
  const puzzles = [...others, ...added].slice(-MOST_GAMES);
  return { shelf: { puzzles, index: puzzles.length - added.length } };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The question alone, since the core refuses other fields. */
export function caseOf({ maze, steps }: Case): Case {
  return { maze, steps };
}

/** The same for the same question, and for no other. */
export function keyOf({ maze, steps }: Case): string {
  return `${maze} ${steps}`;
}

/** The core counts any larger T as this one. */
const MOST_STEPS = 2 ** 32 - 1;

export function parseSteps(text: string): number | null {
  return /^\d+$/.test(text) ? Math.min(Number(text), MOST_STEPS) : null;
}
