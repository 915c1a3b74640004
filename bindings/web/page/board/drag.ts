import type { Cell } from "../../src/index.js";
import { isSame } from "./grid.js";

/** In cells, from the top left corner of the board. */
type Point = readonly [row: number, column: number];

/** A pointer's way between two events is looked at so many times in each cell. */
const SAMPLES = 8;

/**
 * Follows the pointer that `down` has put on `board` until it is lifted. `onEnter` gets the cells that it has
 * entered since the last call.
 */
export function followDrag(
  down: PointerEvent,
  board: Element,
  [rows, columns]: readonly [number, number],
  onEnter: (cells: Cell[]) => void,
): void {
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { top, left, height, width } = board.getBoundingClientRect();
    return [((clientY - top) / height) * rows, ((clientX - left) / width) * columns];
  }

  function cellAt([row, column]: Point): Cell | null {
    return row >= 0 && row < rows && column >= 0 && column < columns ? [Math.floor(row), Math.floor(column)] : null;
  }

  let from = pointOf(down);
  function onMove(event: PointerEvent): void {
    if (event.pointerId !== down.pointerId) return;
    const to = pointOf(event);
    const [below, right] = [to[0] - from[0], to[1] - from[1]];
    // Nothing tells where a pointer has crossed the edge, so only a move within the board has a way.
    const count = cellAt(from) && cellAt(to) ? Math.ceil(Math.hypot(below, right) * SAMPLES) : 1;
    const way = Array.from({ length: count }, (_, index) =>
      cellAt([from[0] + (below * (index + 1)) / count, from[1] + (right * (index + 1)) / count]),
    );
    const entered = way.flatMap((cell, index) => (cell && !isSame(cell, way[index - 1] ?? cellAt(from)) ? [cell] : []));
    from = to;
    if (entered.length > 0) onEnter(entered);
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pointermove", onMove, { signal });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => listening.abort(), { signal });
}
