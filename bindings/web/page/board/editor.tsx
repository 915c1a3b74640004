import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../../src/index.js";
import { usePage } from "../context.js";
import { useStateFor } from "../state/hooks.js";
import { Board } from "./board.js";
import { isEnd, type Mark, markAt, painted, withEnd } from "./grid.js";
import type { Scene } from "./picture.js";

/** The board of the view's maze, on which walls are drawn and the ends are moved. */
export function Editor({ scene }: { scene: Scene }): JSX.Element {
  const { view, change } = usePage();
  const { maze } = view;
  // An end that has been picked up, and goes where the next press is.
  const [held, hold] = useStateFor<Cell | null>(maze, null);
  // The first cell of a drag decides what the drag does.
  const grabbed = useRef<Mark | undefined>(undefined);

  function onPress(cell: Cell): void {
    const [mark, carried] = [markAt(maze, cell), held && markAt(maze, held)];
    if (carried && isEnd(carried)) {
      hold(null);
      change({ maze: withEnd(maze, carried, cell) });
    } else if (isEnd(mark)) {
      hold(cell);
    } else {
      change({ maze: painted(maze, cell, mark === "X" ? "." : "X") });
    }
  }

  function onDrag(cells: Cell[], isFirst: boolean, origin: Cell): void {
    if (isFirst) grabbed.current = markAt(maze, origin);
    const mark = grabbed.current;
    const edit = (text: string, cell: Cell): string => {
      if (!isEnd(mark)) return painted(text, cell, mark === "X" ? "." : "X");
      return markAt(text, cell) === "." ? withEnd(text, mark, cell) : text;
    };
    change({ maze: (isFirst ? [origin, ...cells] : cells).reduce(edit, maze) });
  }

  function onKey(key: string, cell: Cell): void {
    const letter = key.toUpperCase();
    if (isEnd(letter)) change({ maze: withEnd(maze, letter, cell) });
    if (key === "Escape") hold(null);
  }

  return <Board maze={maze} scene={scene} gestures={{ onPress, onDrag, onKey }} held={held} />;
}
