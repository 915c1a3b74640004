import type { Cell, Move, Step } from "../../src/index.js";
import { towards } from "../board/grid.js";
import {
  grouped,
  isDark,
  isGlance,
  leadsToHead,
  moveOf,
  type Reasons,
  type Setting,
  type Telling,
  wayOf,
} from "../game/hints.js";
import { are, counted } from "./en-numbers.js";

const either = new Intl.ListFormat("en", { type: "disjunction" });

const WAYS: Record<Move, string> = { U: "up", D: "down", L: "left", R: "right" };

const steps = ({ count }: Step): string => counted(count ?? 0, "step");
const colour = ({ cell }: Step): string => (isDark(cell) ? "dark" : "light");
const fails = ({ shows }: Step): boolean => shows === "contradiction";
const any = (numbers: number[] = []): string => either.format(numbers.map(String));

/** The line of a step that bars one, or those that are there already. */
const lines = (step: Step): string =>
  fails(step) ? "The lines at the framed cell" : `A line ${WAYS[wayOf(step)]} from the framed cell would`;

function noEnd({ cell }: Step, { hasFreeEnd, endsDark }: Setting): string {
  if (!hasFreeEnd) return "";
  if (endsDark === !isDark(cell)) return `, as it ends on a ${endsDark ? "dark" : "light"} one`;
  return ", as counting steps puts no end there";
}

const REASONS: Reasons = {
  glances: {
    takesOutOfOrder: () => "take a number out of order",
    missesNumber: () => "not keep to the given numbers",
    endsEarly: () => "end the path too early",
    endsUnfinished: () => "use the last step without finishing",
    cutsOff: () => "cut off a marked cell",
    blocks: () => "leave no way to a marked cell but through one that must come later",
    leavesDeadEnd: () => "leave a marked cell as a dead end",
    leavesTwoDeadEnds: () => "leave two marked cells as dead ends, and the line can end on only one",
    leavesTooFar: (step) => `leave a marked cell out of reach, though it is due in ${steps(step)}`,
    leavesTooFew: (step) => `leave only ${counted(step.marked.length, "marked cell")} for ${steps(step)}`,
  },
  deductions: {
    twoWays: (step, setting) =>
      `The path must pass through the framed cell${noEnd(step, setting)}. That has just two ways`,
    oneWay: () => "The path needs the framed cell, which has just one way",
    deadEnd: (step, setting) =>
      fails(step)
        ? `The path must pass through the framed cell${noEnd(step, setting)}. That has too few ways`
        : `The path could only pass through the framed cell${noEnd(step, setting)}. That has just one way`,
    full: (step) => `The framed cell has ${fails(step) ? "too many lines" : "all its lines"}`,
    loop: (step) => `${lines(step)} close a loop`,
    wrongLength: (step) =>
      `${lines(step)} finish the path in ${counted(step.marked.length - 1, "step")}, not ${step.count}`,
    cutOff: () => "The path needs the framed cell, which is cut off from the marked one",
    outOfOrder: (step) => `${lines(step)} join the two marked cells, though a number must come between them`,
    astray: (step) =>
      `${lines(step)} lead from a number into the marked cells, which reach neither the next nor the one before`,
    blocked: () => "No way is left from the marked cell to the framed one, which comes next",
    wrongColour: (step) =>
      `The framed cell is ${steps(step)} after the marked one. Each step changes colour, so their colours must ${(step.count ?? 0) % 2 ? "differ" : "agree"}, and they do not`,
    tooFar: (step) => `The framed cell is ${steps(step)} after the marked one, but no free way is so short`,
    tooFewCells: ({ count, marked }) =>
      `The path needs ${count} cells, and there ${are(marked.length)} ${marked.length}`,
    fewOfColour: (step) =>
      `What is left of the path has ${counted(step.count ?? 0, `${colour(step)} cell`)}, and only the ${step.marked.length} marked can be used`,
    fullOfColour: (step) =>
      `What is left of the path has ${counted(step.count ?? 0, `${colour(step)} cell`)}, and it needs the ${step.marked.length} marked`,
    onlyCell: (step) =>
      fails(step)
        ? "Counting steps from the framed cell leaves no cell for an end of the path"
        : `Counting steps${step.marked.length > 0 ? " from what is marked" : ""} leaves just one cell`,
    onlyNumber: (step, { isCounted }) =>
      !fails(step)
        ? "Counting steps from the numbers, just one fits the framed cell"
        : isCounted
          ? "The path needs the framed cell, but counting steps from the numbers, none fits it"
          : "The path needs the framed cell, but no walk gets there and on to the end in just the steps that are left",
    alongLine: () => "A line joins the framed cell to the marked number, and just one number next to that fits",
    successive: () => "The framed number has the next one beside it",
    outOfStep: ({ candidates }, { isCounted }) =>
      isCounted && candidates?.[0].length
        ? `Counting steps from the numbers, the framed cell is ${any(candidates[0])}, and the marked one ${any(candidates[1])}. None of those are successive`
        : "With the steps that are left, no walk passes between the framed cell and the marked one",
    suppose: () => "Suppose",
    trial: () => "What was supposed has failed",
  },
};

function conclusion(step: Step, setting: Setting): string {
  if (leadsToHead(step, setting)) return "a line joins the framed cell to the last one of your line";
  const way = WAYS[wayOf(step)];
  return {
    line: `a line leads ${way} from the framed cell`,
    noLine: `no line leads ${way} from the framed cell`,
    needed: "the path needs the framed cell",
    start: "the path starts on the framed cell",
    noStart: "the path does not start on the framed cell",
    end: "the path ends on the framed cell",
    number: `the framed cell is ${step.number}`,
    contradiction: "",
  }[step.shows];
}

function sentence(step: Step, setting: Setting): string {
  const { rule } = step;
  if (isGlance(rule, REASONS)) {
    return `${step.line ? `A move ${WAYS[moveOf(step)]}` : "A start on the framed cell"} would ${REASONS.glances[rule](step)}.`;
  }
  const premise = REASONS.deductions[rule](step, setting);
  if (fails(step)) return `${premise}: a contradiction.`;
  if (rule === "suppose") return `${premise} that ${conclusion(step, setting)}.`;
  if (premise.startsWith(lines(step))) return `${premise}.`;
  return `${premise}, so ${premise.includes("framed") ? conclusion(step, setting).replace("the framed cell", "it") : conclusion(step, setting)}.`;
}

export function tell({ told, count, isPlain, cell }: Telling, head: Cell | undefined, setting: Setting): string {
  const [last, way] = [told.at(-1), head && cell && WAYS[towards(head, cell)]];
  if (isPlain) {
    const clauses = grouped(told, (step) => (isGlance(step.rule, REASONS) ? REASONS.glances[step.rule](step) : "")).map(
      ([text, moves]) => `${either.format(moves.map((move) => WAYS[move]))} would ${text}`,
    );
    return `Go ${way}: ${clauses.join(", and ") || "there is no other choice"}.`;
  }
  if (!last) return way ? `You can still make it: go ${way}.` : "Start on the diamond: a solution begins there.";
  const move = way ? ` Go ${way}.` : " Start on the diamond.";
  return `${told.length} of ${count}. ${sentence(last, setting)}${cell ? move : told.length === 1 && count > 1 ? " Hint gives the next step." : ""}`;
}
