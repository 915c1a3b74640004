import type { JSX } from "preact";
import type { PuzzleReading } from "../../src/index.js";
import { usePage } from "../context.js";
import { PasteBox } from "../controls/fields.js";
import { showStage } from "../controls/focus.js";
import { Notice } from "../controls/notice.js";
import { Prose } from "../controls/prose.js";
import { useStateFor } from "../state/hooks.js";
import { MOST_GAMES, withPuzzles } from "../state/work.js";

/** One paste may not push every other puzzle off the shelf. */
const MOST_READ = MOST_GAMES / 2;

/** Puzzles from text, in any form that `tempter puzzle solve` reads. */
export function PuzzleText(): JSX.Element {
  const { core, words, work, change } = usePage();
  const text = work.pasted;
  const [reading, setReading] = useStateFor<PuzzleReading | null>(text, null);
  const fault = reading?.fault;
  const needsKind = fault?.cure?.includes("--kind");

  function read(kind?: "zip" | "numbrix"): void {
    const next = core.readPuzzles(text, kind);
    setReading(next);
    if (next.puzzles.length > 0) change(withPuzzles(work, next.puzzles.slice(0, MOST_READ)));
    if (!next.fault) showStage();
  }

  return (
    <section class="card">
      <PasteBox
        id="puzzle"
        title={words.puzzles.pasteTitle}
        text={text}
        rows={6}
        onInput={(pasted) => change({ pasted })}
      />
      <p class="aside">
        <Prose text={words.puzzles.pasteHelp} />
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => read()}>
          {words.puzzles.read}
        </button>
        {needsKind &&
          (["zip", "numbrix"] as const).map((kind) => (
            <button key={kind} type="button" onClick={() => read(kind)}>
              {words.puzzles.readAs(words.puzzles.kinds[kind])}
            </button>
          ))}
        <span aria-live="polite">
          {reading?.puzzles[0] &&
            words.puzzles.taken(Math.min(reading.puzzles.length, MOST_READ), reading.puzzles.length)}
        </span>
      </div>
      {fault && (
        <Notice
          place={words.inText(fault.line, fault.column)}
          fault={needsKind ? { ...fault, cure: null } : fault}
          text={text}
        />
      )}
    </section>
  );
}
