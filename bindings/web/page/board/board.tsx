import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../src/index.js";
import { usePage } from "../context.js";
import { ARROWS, beside, cellsOf, isEnd, isSame, markAt, sizeOf, stroke } from "./grid.js";
import { Picture, type Scene } from "./picture.js";

export interface Gestures {
  onPress(cell: Cell): void;
  /** `cells` are those entered since the last call. */
  onDrag(cells: Cell[], isFirst: boolean, origin: Cell): void;
  /** With this, the arrow keys move the focus over the cells, and it is told of each key. */
  onKey?(key: string, cell: Cell): void;
}

interface Props {
  maze: string;
  scene: Scene;
  gestures?: Gestures;
  held?: Cell | null;
}

/** The picture of a maze, under a button for each cell. */
export function Board({ maze, scene, gestures, held }: Props): JSX.Element {
  const { words } = usePage();
  const [rows, columns] = sizeOf(maze);
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const tabStop: Cell = markAt(maze, focus) ? focus : [0, 0];
  const drag = useRef<{ origin: Cell; last: Cell; hasMoved: boolean } | null>(null);
  const buttons = useRef<HTMLFieldSetElement>(null);

  function onPointerMove(event: PointerEvent): void {
    const box = buttons.current?.getBoundingClientRect();
    if (!drag.current || !box || event.buttons === 0) return;
    const cell: Cell = [
      Math.floor(((event.clientY - box.top) / box.height) * rows),
      Math.floor(((event.clientX - box.left) / box.width) * columns),
    ];
    const { origin, last, hasMoved } = drag.current;
    if (isSame(cell, last) || !markAt(maze, cell)) return;
    drag.current = { origin, last: cell, hasMoved: true };
    gestures?.onDrag(stroke(last, cell), !hasMoved, origin);
  }

  function onPointerDown(event: PointerEvent, cell: Cell): void {
    const mayScroll = event.pointerType === "touch" && getComputedStyle(event.target as Element).touchAction !== "none";
    drag.current = event.button === 0 && !mayScroll ? { origin: cell, last: cell, hasMoved: false } : null;
    // The click comes between the release and the timer.
    addEventListener("pointerup", () => setTimeout(forget, 0, drag.current), { once: true });
  }

  function forget(ended: unknown): void {
    if (drag.current === ended) drag.current = null;
  }

  function onKeyDown(event: KeyboardEvent, cell: Cell): void {
    if (!gestures?.onKey || event.ctrlKey || event.altKey || event.metaKey) return;
    const move = ARROWS[event.key];
    gestures.onKey(event.key, cell);
    if (!move) return;
    event.preventDefault();
    const next = beside(cell, move);
    if (markAt(maze, next)) buttons.current?.querySelectorAll("button")[next[0] * columns + next[1]]?.focus();
  }

  function button(cell: Cell): JSX.Element {
    const mark = markAt(maze, cell) ?? ".";
    const step = scene.trail?.findIndex((visited) => isSame(cell, visited)) ?? 0;
    const note = (["marked", "dropped"] as const).find((kind) => scene.cut?.[kind].some((one) => isSame(cell, one)));
    return (
      <button
        key={`${cell}`}
        type="button"
        class={isEnd(mark) ? "grip" : undefined}
        aria-label={words.cell(cell, mark, Math.max(step, 0), note)}
        aria-pressed={isSame(cell, held) || undefined}
        tabIndex={gestures?.onKey && isSame(cell, tabStop) ? 0 : -1}
        onFocus={() => setFocus(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        onPointerDown={(event) => onPointerDown(event, cell)}
        onClick={() => drag.current?.hasMoved || gestures?.onPress(cell)}
      />
    );
  }

  return (
    <div class="table">
      <div class="board" style={{ "--rows": rows, "--columns": columns }}>
        <Picture maze={maze} scene={scene} />
        <fieldset ref={buttons} aria-label={words.board} disabled={!gestures} onPointerMove={onPointerMove}>
          {cellsOf(maze).map(button)}
        </fieldset>
      </div>
    </div>
  );
}
