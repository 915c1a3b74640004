import type { Puzzle, Tempter } from "../../src/index.js";
import type { Clues } from "../board/picture.js";

/** A sentence of a puzzle's rules. */
export type Demand =
  | "fromStart"
  | "toDoor"
  | "fromFirst"
  | "fromAnywhere"
  | "toAnywhere"
  | "steps"
  | "order"
  | "toLast"
  | "letters"
  | "through"
  | "thinWalls";

const lettered = (index: number): string =>
  (index < 26 ? "" : lettered(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

/** Where the numbers count steps, checkpoints have letters. */
export function cluesOf(core: Tempter, puzzle: Puzzle): Clues {
  const numbers = core.numbers(puzzle).map(({ cell, number }) => ({ cell, text: `${number}` }));
  const letters = puzzle.at ? (puzzle.in_order ?? []).map((cell, index) => ({ cell, text: lettered(index) })) : [];
  const labels = new Map<string, Clues["labels"][number]>();
  for (const { cell, text } of [...numbers, ...letters]) {
    labels.set(`${cell}`, { cell, text: [labels.get(`${cell}`)?.text ?? [], text].flat().join() });
  }
  return {
    labels: [...labels.values()],
    through: puzzle.through ?? [],
    thinWalls: puzzle.thin_walls ?? [],
    countsFrom: puzzle.at ? 1 : puzzle.in_order || puzzle.steps === undefined ? null : 0,
  };
}

export function demandsOf({ maze, at, in_order, through, thin_walls }: Puzzle): Demand[] {
  const hasEnd = (end: string): boolean => !at && !in_order && maze.includes(end);
  const demands: [Demand, unknown][] = [
    ["fromStart", hasEnd("S")],
    ["toDoor", hasEnd("D")],
    ["steps", at],
    [at ? "letters" : "order", in_order],
    ["fromFirst", !at && in_order && maze.includes("S")],
    ["toLast", !at && in_order && maze.includes("D")],
    ["fromAnywhere", !at && !maze.includes("S")],
    ["toAnywhere", !at && !maze.includes("D")],
    ["through", through],
    ["thinWalls", thin_walls],
  ];
  return demands.flatMap(([demand, applies]) => (applies ? [demand] : []));
}
