import type { Hint, Level, Made, Order, Play, Puzzle, PuzzleReading, Query, Solved, Symmetry } from "./puzzle-types.js";
import { strict } from "./strict.js";
import type { Cell } from "./types.js";
import { exact, exactUsage, type Module } from "./wasm.js";

export interface Puzzles {
  /** The paths that keep to constraints. */
  query(puzzle: Puzzle): Query;
  /** Reads what `tempter puzzle solve` does. A grid whose empty cells are blank may need its `size`. */
  readPuzzles(text: string, kind?: "zip" | "numbrix", size?: readonly [rows: number, columns: number]): PuzzleReading;
  /** A solution, and whether it is the only one. */
  solvePuzzle(puzzle: Puzzle): Solved;
  /** Null unless deduction alone finishes the puzzle. */
  gradePuzzle(puzzle: Puzzle): Level | null;
  /** Each has one solution. A seed gives the same puzzles in every release. */
  makePuzzles(order: Order): Made[];
  /** The game after a path over `cells`, which may be none. */
  play(puzzle: Puzzle, cells: readonly Cell[]): Play;
  hint(puzzle: Puzzle, cells: readonly Cell[]): Hint;
  /** The cells that show a number, as Zip or Numbrix would. */
  numbers(puzzle: Puzzle): { cell: Cell; number: number }[];
  transformed(puzzle: Puzzle, symmetry: Symmetry): Puzzle;
  /** Two puzzles have the same one, with the same JSON, exactly when one is a turned or mirrored copy of the other. */
  canonical(puzzle: Puzzle): Puzzle;
}

function query(call: Module["call"], given: Puzzle): Query {
  // The caller may go on to change the argument.
  const puzzle = call<Puzzle>({ puzzle: [given, { transformed: "identity" }] });
  const ask = <T>(question: unknown): T => call({ puzzle: [puzzle, { query: question }] });
  ask("nothing");
  return strict({
    find: () => ask("find"),
    count: () => exact(ask("count")),
    countUpTo: (most) => ask({ countUpTo: most }),
    paths: (most) => ask({ paths: most }),
    sample: (seed) => ask({ sample: seed }),
    usage: () => exactUsage(ask("usage")),
    check: (moves) => ask({ check: moves }),
    walk: (moves) => ask({ walk: moves }),
  });
}

export function puzzles(call: Module["call"]): Puzzles {
  return {
    query: (puzzle) => query(call, puzzle),
    readPuzzles: (text, kind, size) => call({ readPuzzles: [text, kind ?? null, size ?? null] }),
    solvePuzzle: (puzzle) => call({ puzzle: [puzzle, "solve"] }),
    gradePuzzle: (puzzle) => call({ puzzle: [puzzle, "grade"] }),
    makePuzzles: (order) => call({ makePuzzles: order }),
    play: (puzzle, cells) => call({ puzzle: [puzzle, { play: cells }] }),
    hint: (puzzle, cells) => call({ puzzle: [puzzle, { hint: cells }] }),
    numbers: (puzzle) => call({ puzzle: [puzzle, "numbers"] }),
    transformed: (puzzle, symmetry) => call({ puzzle: [puzzle, { transformed: symmetry }] }),
    canonical: (puzzle) => call({ puzzle: [puzzle, "canonical"] }),
  };
}
