import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../../src/index.js";
import { usePage } from "../context.js";
import { focusBoard } from "../controls/focus.js";
import { useStateFor } from "../state/hooks.js";
import { useKeys } from "../state/keys.js";
import { newGesture } from "../state/versions.js";
import { withMaze } from "../state/work.js";
import { Board } from "./board.js";
import { ARROWS, endsOf, isEnd, type Mark, markAt, painted, withEnd } from "./grid.js";
import type { Scene } from "./picture.js";

/** The board of the person's maze, on which walls are drawn and the ends are moved. */
export function Editor({ scene }: { scene: Scene }): JSX.Element {
  const { work, change } = usePage();
  const { maze } = work.mazes.now;
  const edit = (maze: string, gesture?: string): void => change(withMaze(work, { maze }, gesture));
  // An end that has been picked up, and goes where the next press is.
  const [held, hold] = useStateFor<Cell | null>(maze, null);
  // The first cell of a drag decides what the drag does.
  const drag = useRef<{ mark?: Mark | undefined; name?: string }>({});

  useKeys(({ key, target, altKey, defaultPrevented }) => {
    const isFromButton = target instanceof HTMLButtonElement && !defaultPrevented;
    return isFromButton && key in ARROWS && !altKey ? focusBoard : undefined;
  });

  function onPress(cell: Cell): void {
    const [mark, carried] = [markAt(maze, cell), held && markAt(maze, held)];
    if (carried && isEnd(carried)) {
      hold(null);
      edit(withEnd(maze, carried, cell));
    } else if (isEnd(mark)) {
      hold(cell);
    } else {
      edit(painted(maze, cell, mark === "X" ? "." : "X"));
    }
  }

  function onDrag(last: Cell, cells: Cell[], isFirst: boolean): void {
    if (isFirst) drag.current = { mark: markAt(maze, last), name: newGesture() };
    const { mark, name } = drag.current;
    const touch = (text: string, cell: Cell): string => {
      if (!isEnd(mark)) return painted(text, cell, mark === "X" ? "." : "X");
      return markAt(text, cell) === "." ? withEnd(text, mark, cell) : text;
    };
    edit([last, ...cells].reduce(touch, maze), name);
  }

  function onKey(key: string, cell: Cell): void {
    const letter = key.toUpperCase();
    if (isEnd(letter)) edit(withEnd(maze, letter, cell));
    if (key === "Escape") hold(null);
  }

  return <Board maze={maze} scene={scene} gestures={{ grips: endsOf(maze), onPress, onDrag, onKey }} held={held} />;
}
