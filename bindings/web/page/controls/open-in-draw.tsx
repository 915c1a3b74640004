import type { JSX } from "preact";
import type { Case } from "../../src/index.js";
import { usePage } from "../context.js";
import { withMaze } from "../state/work.js";
import { keepFocus } from "./focus.js";

/** Makes a maze the person's own. Undo brings back the one from before. */
export function OpenInDraw({ question }: { question: Case }): JSX.Element {
  const { words, work, change } = usePage();

  function open(): void {
    keepFocus();
    change({ ...withMaze(work, question), part: "draw" });
  }

  return (
    <button type="button" onClick={open}>
      {words.openMaze}
    </button>
  );
}
