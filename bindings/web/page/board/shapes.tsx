// The units of a picture.

import type { JSX } from "preact";
import type { Cell } from "../../src/index.js";

/** A cell is so many units wide. */
export const SIDE = 40;

const centre = ([row, column]: Cell): string => `${(column + 0.5) * SIDE} ${(row + 0.5) * SIDE}`;

export const line = (cells: readonly Cell[]): string => `M${cells.map(centre).join("L")}`;

export const middle = ([a, b]: readonly [Cell, Cell]): Cell => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** The border between two neighbours: the line that joins them, turned about its middle. */
export function border([a, b]: readonly [Cell, Cell]): string {
  const [[row, column], down, right] = [middle([a, b]), (b[0] - a[0]) / 2, (b[1] - a[1]) / 2];
  return line([
    [row - right, column - down],
    [row + right, column + down],
  ]);
}

/** Draws something about the centre of each cell. */
export function at(
  cells: readonly Cell[] | undefined,
  draw: (cell: Cell, index: number) => JSX.Element | false,
): JSX.Element[] {
  return (cells ?? []).map((cell, index) => (
    <g key={`${index} ${cell}`} transform={`translate(${centre(cell)})`}>
      {draw(cell, index)}
    </g>
  ));
}
