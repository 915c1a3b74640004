import type { JSX } from "preact";
import type { Cell, Cut, Usage } from "../../src/index.js";
import { cellsOf, isEnd, isSame, markAt, sizeOf } from "./grid.js";

/** What is drawn on a maze. Each thing has a shape of its own, so that none depends on colour. */
export interface Scene {
  /** A path from the start, whole or not. */
  trail?: readonly Cell[] | undefined;
  /** Its letters, if it is whole. */
  moves?: string | undefined;
  /** The cell that the trail has just left. */
  left?: Cell | undefined;
  /** It refutes the end of the trail, or the whole maze. */
  cut?: Cut | null | undefined;
  hints?: readonly Cell[] | undefined;
  heat?: Usage | undefined;
}

/** A cell is so many units wide. */
const SIDE = 40;

const centre = ([row, column]: Cell): string => `${(column + 0.5) * SIDE} ${(row + 0.5) * SIDE}`;
const line = (cells: readonly Cell[]): string => `M${cells.map(centre).join("L")}`;

export function Picture({ maze, scene }: { maze: string; scene: Scene }): JSX.Element {
  const [rows, columns] = sizeOf(maze);
  const { trail = [], left, cut, hints = [], heat } = scene;
  const isChequered = cut?.obstacle.kind === "parity" || cut?.obstacle.kind === "colour";
  const head = trail.at(-1);

  function at(cells: readonly Cell[], draw: (cell: Cell, index: number) => JSX.Element | false): JSX.Element[] {
    return cells.map((cell, index) => (
      <g key={`${cell}`} transform={`translate(${centre(cell)})`}>
        {draw(cell, index)}
      </g>
    ));
  }

  function ground(cell: Cell): JSX.Element {
    const isWall = markAt(maze, cell) === "X";
    const shade = isChequered && (cell[0] + cell[1]) % 2 === 0 ? "dark" : "light";
    return (
      <>
        <rect class={isWall ? "wall" : shade} x={-19.3} y={-19.3} width={38.6} height={38.6} rx={3} />
        {isWall && <path class="mortar" d="M-19-6.5h38M-19 6.5h38M0-19v12.5M-10-6.5v13M10-6.5v13M0 6.5V19" />}
      </>
    );
  }

  function step(cell: Cell, index: number): JSX.Element | false {
    const isCut = cut && isSame(cell, head);
    return (
      !isEnd(markAt(maze, cell)) && (
        <g class={isCut ? "step refuted" : "step"}>
          <circle r={isSame(cell, head) ? 12.5 : 10} />
          {isCut ? <path d="M-5-5 5 5M-5 5 5-5" /> : <text>{index}</text>}
        </g>
      )
    );
  }

  function end(cell: Cell): JSX.Element {
    const mark = markAt(maze, cell);
    return (
      <g class="end">
        {mark === "S" ? <circle r={13} /> : <path d="M-11.5 13V-2a11.5 11.5 0 0 1 23 0V13z" />}
        <text y={mark === "S" ? 0 : 1}>{mark}</text>
      </g>
    );
  }

  return (
    <svg viewBox={`0 0 ${columns * SIDE} ${rows * SIDE}`} aria-hidden="true">
      {at(cellsOf(maze), ground)}
      {heat && heat.paths > 0 && <Heat maze={maze} heat={heat} />}
      {at(cut?.marked ?? [], () => (
        <rect class="marked" x={-17} y={-17} width={34} height={34} rx={3} />
      ))}
      {at(cut?.dropped ?? [], () => (
        <path class="dropped" d="M-14 0 0-14M-14 14 14-14M0 14 14 0" />
      ))}
      {head && left && <path class="retreat" d={line([head, left])} />}
      {head && <path class="trail" d={line(trail)} />}
      {at(trail, step)}
      {at(
        cellsOf(maze).filter((cell) => isEnd(markAt(maze, cell))),
        end,
      )}
      {at(hints, () => (
        <path class="hint" d="M0-18 18 0 0 18-18 0z" />
      ))}
    </svg>
  );
}

/** Rounding never shows a share as none or all unless it is. */
export function percent(part: number, whole: number): number {
  const rounded = Math.round((100 * part) / whole);
  return part === 0 || part === whole ? rounded : Math.min(Math.max(rounded, 1), 99);
}

/** Each edge is as wide as its share of the paths, and each cell has its share as a number. */
function Heat({ maze, heat: { paths, cells } }: { maze: string; heat: Usage }): JSX.Element {
  return (
    <g class="heat">
      {cells.map(({ cell, visits, right, down }) => (
        <g key={`${cell}`} transform={`translate(${centre(cell)})`}>
          <rect x={-19.3} y={-19.3} width={38.6} height={38.6} rx={3} fill-opacity={(0.35 * visits) / paths} />
          <path d={`M${SIDE / 2 - 9} 0h18`} stroke-width={right && 0.6 + (9 * right) / paths} />
          <path d={`M0 ${SIDE / 2 - 9}v18`} stroke-width={down && 0.6 + (9 * down) / paths} />
          {markAt(maze, cell) === "." && <text>{percent(visits, paths)}</text>}
        </g>
      ))}
    </g>
  );
}
