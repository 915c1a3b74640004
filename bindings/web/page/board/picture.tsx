import type { JSX } from "preact";
import type { Cell, Cut, Usage } from "../../src/index.js";
import { type Argument, Facts } from "./argument.js";
import { cellsOf, endsOf, has, isSame, markAt, sizeOf } from "./grid.js";
import { Heat } from "./heat.js";
import { at, border, line, SIDE } from "./shapes.js";

type Pair = readonly [Cell, Cell];

/** What a puzzle adds to its maze. */
export interface Clues {
  labels: readonly { cell: Cell; text: string }[];
  through: readonly Cell[];
  thinWalls: readonly Pair[];
  /** The number of a trail's first cell; or none, where numbers would be taken for clues. */
  countsFrom: number | null;
}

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
  isChequered?: boolean | undefined;
  clues?: Clues | undefined;
  argument?: Argument | undefined;
  /** The cell to enter, to go back to, or at which two solutions part. */
  diamond?: Cell | undefined;
  /** A second solution. */
  otherTrail?: readonly Cell[] | null | undefined;
  heat?: Usage | undefined;
}

export function Picture({ maze, scene }: { maze: string; scene: Scene }): JSX.Element {
  const [rows, columns] = sizeOf(maze);
  const { trail = [], left, cut, clues, argument, diamond, otherTrail, heat } = scene;
  const isChequered =
    scene.isChequered || argument?.isChequered || ["parity", "colour", "unjoined"].includes(cut?.obstacle.kind ?? "");
  const labelled = clues?.labels.map(({ cell }) => cell);
  const ends = endsOf(maze).filter((cell) => !has(labelled, cell));
  const countsFrom = clues ? clues.countsFrom : 0;
  const head = trail.at(-1);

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
    const [isHead, isLong] = [isSame(cell, head), countsFrom !== null && countsFrom + index > 99];
    if (has(ends, cell) || has(labelled, cell)) return Boolean(clues) && <circle class="passed" r={isHead ? 18 : 16} />;
    return (
      <g class={cut && isHead ? "step refuted" : isLong ? "step long" : "step"}>
        <circle r={isHead || isLong ? 12.5 : countsFrom === null ? 0 : 10} />
        {cut && isHead ? <path d="M-5-5 5 5M-5 5 5-5" /> : countsFrom !== null && <text>{countsFrom + index}</text>}
      </g>
    );
  }

  function end(text = "", isDoor = false): JSX.Element {
    return (
      <g class={text.length > 2 ? "end long" : "end"}>
        {isDoor ? <path d="M-11.5 13V-2a11.5 11.5 0 0 1 23 0V13z" /> : <circle r={13} />}
        <text y={Number(isDoor)}>{text}</text>
      </g>
    );
  }

  return (
    <svg viewBox={`0 0 ${columns * SIDE} ${rows * SIDE}`} aria-hidden="true">
      {at(cellsOf(maze), ground)}
      {heat && heat.paths > 0 && <Heat maze={maze} heat={heat} />}
      {at(cut?.marked ?? argument?.marked, () => (
        <rect class="marked" x={-17} y={-17} width={34} height={34} rx={3} />
      ))}
      {at(cut?.dropped, () => (
        <path class="dropped" d="M-14 0 0-14M-14 14 14-14M0 14 14 0" />
      ))}
      {at(clues?.through, () => (
        <circle class="through" r={15.5} />
      ))}
      {clues && <path class="thin-walls" d={clues.thinWalls.map(border).join("")} />}
      {head && left && <path class="retreat" d={line([head, left])} />}
      {head && <path class={countsFrom === null ? "trail wide" : "trail"} d={line(trail)} />}
      {otherTrail && <path class="other-trail" d={line(otherTrail)} />}
      {at(trail, step)}
      {argument && <Facts argument={argument} />}
      {at(ends, (cell) => end(markAt(maze, cell), markAt(maze, cell) === "D"))}
      {at(labelled, (_, index) => end(clues?.labels[index]?.text))}
      {at(diamond && [diamond], () => (
        <path class="hint" d="M0-18 18 0 0 18-18 0z" />
      ))}
    </svg>
  );
}
