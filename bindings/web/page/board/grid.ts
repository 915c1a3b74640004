// A maze as text. Each edit leaves one start and one door.

import type { Cell, Move } from "../../src/index.js";

export type End = "S" | "D";
export type Mark = End | "." | "X";

export const MOST_SIDE = 16;

export const ARROWS: Record<string, Move | undefined> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export function beside([row, column]: Cell, move: Move): Cell {
  return [row + Number(move === "D") - Number(move === "U"), column + Number(move === "R") - Number(move === "L")];
}

/** The move from a cell to its neighbour. */
export function towards(from: Cell, to: Cell): Move {
  if (from[0] === to[0]) return to[1] < from[1] ? "L" : "R";
  return to[0] < from[0] ? "U" : "D";
}

export function isSame(a: Cell, b: Cell | null | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}

export function has(cells: readonly Cell[] | undefined, cell: Cell): boolean {
  return cells?.some((other) => isSame(cell, other)) ?? false;
}

/** The steps between two cells with no walls. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

export function isEnd(mark: string | undefined): mark is End {
  return mark === "S" || mark === "D";
}

export function sizeOf(maze: string): [rows: number, columns: number] {
  const rows = maze.split("/");
  return [rows.length, rows[0]?.length ?? 0];
}

export function cellsOf(maze: string): Cell[] {
  return maze.split("/").flatMap((marks, row) => Array.from(marks, (_, column): Cell => [row, column]));
}

/** Nothing, for a cell off the board. */
export function markAt(maze: string, [row, column]: Cell): Mark | undefined {
  return maze.split("/")[row]?.[column] as Mark | undefined;
}

/** A puzzle may lack either end. */
export function locate(maze: string, end: End): Cell | undefined {
  const [index, width] = [maze.indexOf(end), sizeOf(maze)[1] + 1];
  return index < 0 ? undefined : [Math.floor(index / width), index % width];
}

export function endsOf(maze: string): Cell[] {
  return [locate(maze, "S"), locate(maze, "D")].filter((cell) => cell !== undefined);
}

function withMark(maze: string, [row, column]: Cell, mark: Mark): string {
  const index = row * (sizeOf(maze)[1] + 1) + column;
  return maze.slice(0, index) + mark + maze.slice(index + 1);
}

/** The ends stay as they are. */
export function painted(maze: string, cell: Cell, mark: "." | "X"): string {
  return isEnd(markAt(maze, cell)) ? maze : withMark(maze, cell, mark);
}

/** If the other end is on `cell`, the two change places. */
export function withEnd(maze: string, end: End, cell: Cell): string {
  const there = markAt(maze, cell);
  return withMark(maze.replace(end, isEnd(there) ? there : "."), cell, end);
}

/** New cells are open. An end that falls off moves to the nearest cell that the other is not on. */
export function resized(maze: string, rows: number, columns: number): string {
  const old = maze.split("/");
  let made = Array.from({ length: rows }, (_, row) => (old[row] ?? "").padEnd(columns, ".").slice(0, columns)).join(
    "/",
  );
  for (const was of cellsOf(maze)) {
    const end = markAt(maze, was);
    if (!isEnd(end) || made.includes(end)) continue;
    const away = ([row, column]: Cell): number => Math.hypot(row - was[0], column - was[1]);
    const places = cellsOf(made).filter((cell) => !isEnd(markAt(made, cell)));
    const [nearest] = places.sort((a, b) => away(a) - away(b));
    if (!nearest) return maze;
    made = withMark(made, nearest, end);
  }
  return made;
}
