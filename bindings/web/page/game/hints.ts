// A hint, made ready for a sentence and for a picture.

import type { Cell, Deduction, Glance, Hint, Move, Puzzle, Step } from "../../src/index.js";
import type { Argument } from "../board/argument.js";
import { isSame, towards } from "../board/grid.js";

/** What the words of a step may need to know besides. */
export interface Setting {
  /** Whether the puzzle's numbers count its cells, as in Numbrix. */
  isCounted: boolean;
  /** Whether an end of the line is not known yet. */
  hasFreeEnd: boolean;
  /** Whether the line must end on a dark cell, once it has begun. */
  endsDark: boolean | undefined;
  /** The last cell of the line. */
  head: Cell | undefined;
}

/** The words for each rule. A glance says what a move would do, and a deduction what is seen. */
export interface Reasons {
  glances: Record<Glance, (step: Step) => string>;
  deductions: Record<Deduction, (step: Step, setting: Setting) => string>;
}

export const isGlance = (rule: Step["rule"], { glances }: Reasons): rule is Glance => rule in glances;

export const isDark = ([row, column]: Cell): boolean => (row + column) % 2 === 0;

/** The way from the cell of `step` along its line. */
export const wayOf = ({ line }: Step): Move => (line ? towards(...line) : "U");

/** The move that a glance is about. */
export const moveOf = ({ cell, line }: Step): Move => towards(line?.[1] ?? cell, cell);

/** A hint as so many presses have shown it. */
export interface Telling {
  /** The steps so far. */
  told: Step[];
  /** All of them. */
  count: number;
  /** Whether they are only a glance at each other move, and so are told at once. */
  isPlain: boolean;
  /** Once they are all told, the cell to enter. */
  cell: Cell | undefined;
}

/** After the last step, a press begins again with the first. */
export function telling(hint: Hint | undefined, refutation: Step[], hasBegun: boolean, presses: number): Telling {
  const steps = hint?.kind === "enter" ? hint.steps : hint?.kind === "unsolvable" ? refutation : [];
  const isPlain = hint?.kind === "enter" && hint.level === "easy" && hasBegun;
  const told = isPlain ? steps.slice(0, -1) : steps.slice(0, ((presses - 1) % steps.length) + 1);
  const isAll = isPlain || told.length === steps.length;
  return { told, count: steps.length, isPlain, cell: isAll && hint?.kind === "enter" ? hint.cell : undefined };
}

/** The steps whose conclusions still stand, once each trial that has ended is forgotten. */
function standing(told: Step[]): Step[] {
  return told.reduce<Step[]>((kept, step) => [...kept.filter(({ depth }) => depth <= step.depth), step], []);
}

export function settingOf({ maze, steps, at = {} }: Puzzle, told: Step[], cells: readonly Cell[]): Setting {
  const isShown = (end: Step["shows"]): boolean => standing(told).some(({ shows }) => shows === end);
  const [start, length] = [cells[0], steps ?? maze.replace(/[X/]/g, "").length - 1];
  return {
    isCounted: Object.keys(at).length > 0,
    hasFreeEnd: !(start || isShown("start")) || !(maze.includes("D") || isShown("end")),
    endsDark: start && isDark(start) === (length % 2 === 0),
    head: cells.at(-1),
  };
}

/** Whether `step` adds a line to the last cell played, as seen from the other cell. */
export const leadsToHead = ({ shows, line }: Step, { head }: Setting): boolean =>
  shows === "line" && line !== null && isSame(line[1], head);

/** The moves of some glances, under the words for their reason. */
export function grouped(glances: Step[], reason: (step: Step) => string): [string, Move[]][] {
  return [...new Set(glances.map(reason))].map((text) => [
    text,
    glances.filter((it) => reason(it) === text).map(moveOf),
  ]);
}

const OF_COLOURS: Step["rule"][] = ["wrongColour", "fewOfColour", "fullOfColour"];
const OF_PASSING: Step["rule"][] = ["twoWays", "deadEnd"];

export function drawn({ told, isPlain }: Telling, { hasFreeEnd }: Setting): Argument | undefined {
  const last = told.at(-1);
  if (!last) return undefined;
  if (isPlain) return { shown: told, marked: told.flatMap(({ marked }) => marked) };
  const isChequered = OF_COLOURS.includes(last.rule) || (hasFreeEnd && OF_PASSING.includes(last.rule));
  return { shown: standing(told), marked: last.marked, latest: last, isChequered };
}
