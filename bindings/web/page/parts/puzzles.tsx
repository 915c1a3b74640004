import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Kind, Level, Order, Puzzle } from "../../src/index.js";
import { useAnswer } from "../answers/use-answer.js";
import { usePage } from "../context.js";
import { Chip, Choice, Copy } from "../controls/fields.js";
import { showStage } from "../controls/focus.js";
import { IconButton } from "../controls/icon.js";
import { Status } from "../controls/verdict.js";
import { cluesOf, demandsOf } from "../game/clues.js";
import { Table } from "../game/table.js";
import { useGame } from "../game/use-game.js";
import { writeAddress } from "../state/address.js";
import { useStateFor } from "../state/hooks.js";
import { randomSeed, type Work, withPuzzles } from "../state/work.js";
import { PuzzleText } from "./puzzle-text.js";

const KINDS: Kind[] = ["steps", "zip", "numbrix", "fill"];
const LEVELS: Level[] = ["easy", "medium", "hard"];
const TONES = ["no", "yes", "open"] as const;
const SIDES = [5, 6, 7, 8, 9, 10];

export function Puzzles(): JSX.Element {
  const { work } = usePage();
  const puzzle = work.shelf.puzzles[work.shelf.index];
  return (
    <>
      <Ordering hasPuzzle={Boolean(puzzle)} />
      {puzzle && <Playing puzzle={puzzle} />}
      <div class="panel">
        <PuzzleText />
      </div>
    </>
  );
}

function orderOf({ kind, level, side }: Work["order"]): Order {
  return { kind, level, rows: side, columns: side, seed: randomSeed(), count: 1 };
}

/** Makes a puzzle on request, and the first one unasked. */
function Ordering({ hasPuzzle }: { hasPuzzle: boolean }): JSX.Element {
  const { words: allWords, work, change } = usePage();
  const [words, { order }] = [allWords.puzzles, work];
  const [wanted, setWanted] = useState(() => (hasPuzzle ? null : orderOf(order)));
  const made = useAnswer("makePuzzles", wanted && [wanted]);
  const choose = (changes: Partial<Work["order"]>): void => change({ order: { ...order, ...changes } });

  useLayoutEffect(() => {
    if (!made.value) return;
    setWanted(null);
    if (hasPuzzle) showStage();
    change(
      withPuzzles(
        work,
        made.value.map(({ puzzle }) => puzzle),
      ),
    );
  }, [made.value]);
  // A puzzle that is pasted or opened meanwhile is the one to show.
  useLayoutEffect(() => () => setWanted(null), [work.shelf]);

  return (
    <section class="intro card" aria-busy={made.isWaiting}>
      <h2>{words.orderTitle}</h2>
      <div class="row">
        <Choice
          label={words.kind}
          value={order.kind}
          options={KINDS}
          name={(kind) => words.kinds[kind]}
          onChange={(kind) => choose({ kind })}
        />
        <Choice
          label={words.size}
          value={order.side}
          options={SIDES}
          name={(side) => `${side}×${side}`}
          onChange={(side) => choose({ side })}
        />
        <Choice
          label={words.level}
          value={order.level}
          options={LEVELS}
          name={(level) => words.levels[level]}
          onChange={(level) => choose({ level })}
        />
        <button type="button" class="primary" onClick={() => setWanted(orderOf(order))}>
          {made.isWaiting ? words.making : words.make}
        </button>
      </div>
      {wanted && !made.isWaiting && !made.value && <p role="alert">{words.notMade}</p>}
    </section>
  );
}

function Playing({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { core, words: allWords, work, change } = usePage();
  const [words, { shelf }] = [allWords.puzzles, work];
  const key = JSON.stringify(puzzle);
  const game = useGame(puzzle, key);
  const clues = useMemo(() => cluesOf(core, puzzle), [key]);
  const shape = useMemo(() => core.readPuzzles(key).readAs[0], [key]);
  const solved = useAnswer("solvePuzzle", [puzzle]);
  const { solutions, path, refutation } = solved.value ?? {};
  const level = useAnswer("gradePuzzle", solutions === 1 ? [puzzle] : null);
  const [showsSolution, setShowsSolution] = useStateFor(key, false);
  const turn = (pages: number): void => change({ shelf: { ...shelf, index: shelf.index + pages } });

  function status(): JSX.Element {
    if (solved.isWaiting) return <Status tone="open" word="…" summary={allWords.working} isWaiting />;
    if (solutions === undefined) {
      return <Status tone="open" word={allWords.unknown} summary={path ? words.gaveUpWithPath : allWords.gaveUp} />;
    }
    const [tone, summary] = [TONES[solutions], words.solutions(solutions, level.value)];
    return <Status tone={tone} word={words.verdicts[solutions]} summary={summary} isWaiting={level.isWaiting} />;
  }

  return (
    <>
      <section class="stage">
        <p class="goal">
          <strong>{shape && words.name(words.kinds[shape.kind], shape.rows, shape.columns)}</strong>{" "}
          {words.goal(puzzle.steps, demandsOf(puzzle))}
        </p>
        <Table
          game={game}
          clues={clues}
          solved={showsSolution ? solved.value : undefined}
          isHopeless={solutions === 0}
          refutation={refutation}
        />
        {status()}
      </section>
      <section class="story card">
        <div class="row">
          <h2>{words.place(shelf.index + 1, shelf.puzzles.length)}</h2>
          <span class="far" />
          <IconButton icon="L" label={words.previous} isIdle={shelf.index === 0} onClick={() => turn(-1)} />
          <IconButton
            icon="R"
            label={words.next}
            isIdle={shelf.index + 1 >= shelf.puzzles.length}
            onClick={() => turn(1)}
          />
        </div>
        <p>{allWords.game.help}</p>
        <p class="aside">
          {allWords.game.keys} {allWords.game.hintKey}
        </p>
        <div class="row">
          <button type="button" aria-disabled={!game.canUndo} onClick={game.startAgain}>
            {allWords.game.startAgain}
          </button>
          {path && (
            <Chip label={words.showSolution} isOn={showsSolution} onToggle={() => setShowsSolution(!showsSolution)} />
          )}
          <Copy label={words.copyLink} text={new URL(writeAddress(work), location.href).href} />
        </div>
      </section>
    </>
  );
}
