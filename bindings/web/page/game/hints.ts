// A hint, made ready for a sentence and for a picture.

import type { Cell, Hint, Move, RuledOut } from "../../src/index.js";
import { towards } from "../board/grid.js";
import type { Scene } from "../board/picture.js";

export type Entering = Extract<Hint, { kind: "enter" }>;

/** The ways out of `head` that are ruled out, under the words for their reason. */
export function grouped(head: Cell, others: RuledOut[], reason: (other: RuledOut) => string): [string, Move[]][] {
  const reasons = [...new Set(others.map(reason))];
  return reasons.map((text) => [text, others.filter((it) => reason(it) === text).map((it) => towards(head, it.cell))]);
}

/** The reasons against each other start would fill the board, so only those against a step are drawn. */
export function drawn(hint: Hint | undefined, hasBegun: boolean): Scene["hint"] {
  if (hint?.kind !== "enter") return undefined;
  const others = hasBegun && hint.level ? hint.others : [];
  const places = new Map(others.flatMap((other) => ("place" in other ? [[`${other.place}`, other.place]] : [])));
  const forced = hint.level ? hint.forced : [];
  return { cell: hint.cell, others: others.map(({ cell }) => cell), places: [...places.values()], forced };
}
