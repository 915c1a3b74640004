import type { Case, Rule } from "../../src/index.js";
import { LESSONS } from "../lessons.js";

export const PARTS = ["lessons", "draw", "watch", "walk", "check"] as const;
export type Part = (typeof PARTS)[number];

/** All that the address holds. */
export interface View extends Case {
  part: Part;
  /** From 0. */
  lesson: number;
  rules: readonly Rule[];
}

export function lessonView(lesson: number): View {
  const { maze, steps, rules } = LESSONS[lesson] ?? LESSONS[0];
  return { part: "lessons", lesson, maze, steps, rules };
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
