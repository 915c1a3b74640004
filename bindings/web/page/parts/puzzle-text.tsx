import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleReading } from "../../src/index.js";
import { usePage } from "../context.js";
import { Choice, PasteBox } from "../controls/fields.js";
import { showNotice, showStage } from "../controls/focus.js";
import { Notice } from "../controls/notice.js";
import { Prose } from "../controls/prose.js";
import { useStateFor } from "../state/hooks.js";
import { MOST_GAMES, withPuzzles } from "../state/work.js";

/** One paste may not push every other puzzle off the shelf. */
const MOST_READ = MOST_GAMES / 2;

const SIDES = Array.from({ length: 16 }, (_, index) => index + 1);

type Size = readonly [rows: number, columns: number];

/** What the person has said of a grid whose text does not tell. */
interface Asked {
  kind?: "zip" | "numbrix" | undefined;
  size?: Size | undefined;
}

/** Puzzles from text, in any form that `tempter puzzle solve` reads. */
export function PuzzleText(): JSX.Element {
  const { core, words, work, change } = usePage();
  const text = work.pasted;
  const [reading, setReading] = useStateFor<PuzzleReading | null>(text, null);
  const [asked, setAsked] = useStateFor<Asked>(text, {});
  const fault = reading?.fault;
  const needsKind = fault?.cure?.includes("--kind");
  const needsSize = fault?.cure?.includes("--size");
  const first = reading?.readAs[0];

  function read({ kind, size }: Asked): void {
    const next = core.readPuzzles(text, kind, size);
    setAsked({ kind, size });
    setReading(next);
    if (next.puzzles.length > 0) change(withPuzzles(work, next.puzzles.slice(0, MOST_READ)));
    (next.fault ? showNotice : showStage)();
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
        <button type="button" class="primary" onClick={() => read({})}>
          {words.puzzles.read}
        </button>
        {needsKind &&
          (["zip", "numbrix"] as const).map((kind) => (
            <button key={kind} type="button" onClick={() => read({ ...asked, kind })}>
              {words.puzzles.readAs(words.puzzles.kinds[kind])}
            </button>
          ))}
        <span aria-live="polite">
          {reading?.puzzles[0] &&
            words.puzzles.taken(Math.min(reading.puzzles.length, MOST_READ), reading.puzzles.length)}
          {first && words.puzzles.shape(words.puzzles.kinds[first.kind], first.rows, first.columns)}
        </span>
      </div>
      {fault && (
        <Notice
          place={words.inText(fault.line, fault.column)}
          fault={needsKind || needsSize ? { ...fault, cure: null } : fault}
          text={text}
        />
      )}
      {first?.mayBeCut && <p class="aside">{words.puzzles.mayBeCut}</p>}
      {(needsSize || asked.size || first?.mayBeCut) && (
        <SizeChoice
          first={asked.size ?? [first?.rows ?? 6, first?.columns ?? 6]}
          onRead={(size) => read({ ...asked, size })}
        />
      )}
    </section>
  );
}

function SizeChoice({ first, onRead }: { first: Size; onRead(size: Size): void }): JSX.Element {
  const { words } = usePage();
  const [[rows, columns], setSize] = useState(first);
  return (
    <div class="row">
      <Choice label={words.rows} value={rows} options={SIDES} name={String} onChange={(it) => setSize([it, columns])} />
      ×
      <Choice
        label={words.columns}
        value={columns}
        options={SIDES}
        name={String}
        onChange={(it) => setSize([rows, it])}
      />
      <button type="button" onClick={() => onRead([rows, columns])}>
        {words.puzzles.readWithSize}
      </button>
    </div>
  );
}
