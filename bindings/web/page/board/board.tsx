import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../src/index.js";
import { usePage } from "../context.js";
import type { Note } from "../words/en.js";
import { followDrag } from "./drag.js";
import { ARROWS, beside, cellsOf, has, isSame, markAt, sizeOf } from "./grid.js";
import { Picture, type Scene } from "./picture.js";

export interface Gestures {
  /** A finger drags from these cells. From any other it scrolls the page. */
  grips: readonly Cell[];
  onPress(cell: Cell): void;
  /** `cells` have been entered since the last call, when the pointer was on `last`. */
  onDrag(last: Cell, cells: Cell[], isFirst: boolean): void;
  /** With this, the arrow keys move the focus over the cells, and it is told of each key. */
  onKey?: ((key: string, cell: Cell) => void) | undefined;
}

interface Props {
  maze: string;
  scene: Scene;
  /** Without them the board is only a picture. */
  gestures?: Gestures;
  held?: Cell | null;
}

function notesOf(cell: Cell, { cut, clues, argument, diamond }: Scene): Note[] {
  const isWalled = (other: Cell): boolean => clues?.thinWalls.some((it) => has(it, cell) && has(it, other)) ?? false;
  const notes: [Note, boolean][] = [
    ["diamond", isSame(cell, diamond)],
    ["framed", isSame(cell, argument?.latest?.cell)],
    ["marked", has(cut?.marked ?? argument?.marked, cell)],
    ["dropped", has(cut?.dropped, cell)],
    ["needed", has(clues?.through, cell)],
    ["wallRight", isWalled(beside(cell, "R"))],
    ["wallBelow", isWalled(beside(cell, "D"))],
  ];
  return notes.flatMap(([note, applies]) => (applies ? [note] : []));
}

/** The picture of a maze, under a button for each cell. */
export function Board({ maze, scene, gestures, held }: Props): JSX.Element {
  const { words } = usePage();
  const [rows, columns] = sizeOf(maze);
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const tabStop: Cell = markAt(maze, focus) ? focus : [0, 0];
  const buttons = useRef<HTMLFieldSetElement>(null);
  const hasDragged = useRef(false);
  // A drag outlives the render in which it began.
  const latest = useRef(gestures);
  latest.current = gestures;

  function onPointerDown(event: PointerEvent, origin: Cell): void {
    hasDragged.current = false;
    const scrolls = event.pointerType !== "mouse" && !has(gestures?.grips, origin);
    if (event.button !== 0 || scrolls || !buttons.current) return;
    let last = origin;
    followDrag(event, buttons.current, [rows, columns], (cells) => {
      latest.current?.onDrag(last, cells, !hasDragged.current);
      hasDragged.current = true;
      last = cells.at(-1) ?? last;
    });
  }

  /** A drag that returns to its first cell ends in a click. A key makes one too, with no count of presses. */
  function onClick({ detail }: MouseEvent, cell: Cell): void {
    if (detail === 0 || !hasDragged.current) gestures?.onPress(cell);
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
    const step = Math.max(scene.trail?.findIndex((visited) => isSame(cell, visited)) ?? 0, 0);
    const label = scene.clues?.labels.find((it) => isSame(cell, it.cell))?.text;
    return (
      <button
        key={`${cell}`}
        type="button"
        class={has(gestures?.grips, cell) ? "grip" : undefined}
        aria-label={words.cell(cell, markAt(maze, cell) ?? ".", label, step, notesOf(cell, scene))}
        aria-pressed={isSame(cell, held) || undefined}
        tabIndex={gestures?.onKey && isSame(cell, tabStop) ? 0 : -1}
        onFocus={() => setFocus(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        onPointerDown={(event) => onPointerDown(event, cell)}
        onClick={(event) => onClick(event, cell)}
      />
    );
  }

  return (
    <div class="table" style={{ "--rows": rows, "--columns": columns }}>
      <div class="board">
        <Picture maze={maze} scene={scene} />
        <fieldset ref={buttons} aria-label={words.board} disabled={!gestures}>
          {cellsOf(maze).map(button)}
        </fieldset>
      </div>
    </div>
  );
}
