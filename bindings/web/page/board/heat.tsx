import type { JSX } from "preact";
import type { Count, Usage } from "../../src/index.js";
import { markAt } from "./grid.js";
import { at, SIDE } from "./shapes.js";

/** Each edge is as wide as its share of the paths, and each cell has its share as a number. */
export function Heat({ maze, heat: { paths, cells } }: { maze: string; heat: Usage }): JSX.Element {
  const share = (part: Count): number => Number(part) / Number(paths);
  const width = (part: Count): number => (part ? 0.6 + 9 * share(part) : 0);

  /** Rounding never shows a share as none or all unless it is. */
  function percent(part: Count): number {
    const rounded = Math.round(100 * share(part));
    return part === 0 || part === paths ? rounded : Math.min(Math.max(rounded, 1), 99);
  }

  return (
    <g class="heat">
      {cells.map(({ cell, visits, right, down }) =>
        at([cell], () => (
          <>
            <rect x={-19.3} y={-19.3} width={38.6} height={38.6} rx={3} fill-opacity={0.35 * share(visits)} />
            <path d={`M${SIDE / 2 - 9} 0h18`} stroke-width={width(right)} />
            <path d={`M0 ${SIDE / 2 - 9}v18`} stroke-width={width(down)} />
            {markAt(maze, cell) === "." && <text>{percent(visits)}</text>}
          </>
        )),
      )}
    </g>
  );
}
