import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Cell, Walk as Game, Move, Refusal } from "../../src/index.js";
import { Board } from "../board/board.js";
import { ARROWS, beside, isSame, markAt } from "../board/grid.js";
import { usePage } from "../context.js";
import { keepFocus } from "../controls/focus.js";
import { IconButton } from "../controls/icon.js";
import { Strip } from "../controls/strip.js";
import { Verdict } from "../controls/verdict.js";
import { lasting } from "../state/hooks.js";
import { caseOf, keyOf } from "../state/view.js";

const MOVES: Move[] = ["U", "L", "D", "R"];

interface State {
  /** That of the question that the moves were made in. */
  key: string;
  moves: string;
  refusal?: Refusal | null;
  wantsHint?: boolean;
}

const useProgress = lasting<State>({ key: "", moves: "" });

export function Walk(): JSX.Element {
  const { core, words, view, change } = usePage();
  const [progress, setProgress] = useProgress();
  const key = keyOf(view);
  const { moves, refusal, wantsHint }: State = progress.key === key ? progress : { key, moves: "" };
  const game = core.walk(caseOf(view), moves);
  const lengths = useMemo(() => core.lengths(caseOf(view).maze), [view.maze]);
  const [nearest] = lengths.toSorted((a, b) => Math.abs(a - view.steps) - Math.abs(b - view.steps));

  function play(tried: string): void {
    const { path, refusal } = core.walk(caseOf(view), tried);
    setProgress({ key, moves: path.moves, refusal });
  }
  const undo = (): void => play(moves.slice(0, -1));
  const hint = (): void => setProgress({ key, moves, wantsHint: true });

  function setSteps(steps: number): void {
    keepFocus();
    change({ steps });
  }

  /** A neighbour is stepped to, and the cell before the last is stepped back to. */
  function towards(made: string, cell: Cell): string {
    const { cells, moves: legal } = core.walk(caseOf(view), made).path;
    if (isSame(cell, cells.at(-2))) return legal.slice(0, -1);
    return legal + (MOVES.find((move) => isSame(cell, beside(cells.at(-1) ?? cell, move))) ?? "");
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const move = ARROWS[event.key];
      const isForField = event.target instanceof HTMLInputElement && (move || event.target.type === "number");
      if (isForField || event.ctrlKey || event.altKey || event.metaKey) return;
      const action = move ? () => play(moves + move) : { backspace: undo, h: hint }[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  function advice({ winning }: Game): string {
    if (winning.length > 0) return words.hintMoves(winning.map(({ move }) => words.moves[move]));
    const kept = Array.from(moves).findLastIndex(
      (_, length) => core.walk(caseOf(view), moves.slice(0, length)).winning.length,
    );
    return kept < 0 ? words.hintHopeless : words.hintUndo(moves.length - kept);
  }

  function message(): string {
    if (game.isWon) return words.won(view.steps);
    if (wantsHint) return advice(game);
    if (refusal) return words.refusals[refusal];
    if (game.legal.length > 0) return words.stepsLeft(game.stepsLeft);
    if (game.path.cells.some((cell) => markAt(view.maze, cell) === "D")) return words.tooEarly(game.stepsLeft);
    return game.stepsLeft === 0 ? words.refusals.TooLong : words.stuck;
  }

  return (
    <>
      <section class="stage">
        <Board
          maze={view.maze}
          scene={{ trail: game.path.cells, hints: wantsHint ? game.winning.map(({ cell }) => cell) : [] }}
          gestures={{
            onPress: (cell) => play(towards(moves, cell)),
            onDrag: (cells) => play(cells.reduce(towards, moves)),
          }}
        />
        <p class={game.isWon ? "narration won" : "narration"} aria-live="polite">
          {message()}
        </p>
        <div class="row">
          {MOVES.map((move) => (
            <IconButton key={move} icon={move} label={words.moves[move]} onClick={() => play(moves + move)} />
          ))}
          <button type="button" class="far" aria-disabled={!moves} onClick={undo}>
            {words.undo}
          </button>
          <button type="button" class="primary" onClick={hint}>
            {words.hint}
          </button>
        </div>
      </section>
      <div class="panel">
        <section class="card">
          <h2>{words.walkTitle}</h2>
          <p>{words.walkHelp}</p>
          <p class="aside">{words.walkKeys}</p>
          <div class="row">
            <button type="button" aria-disabled={!moves} onClick={() => play("")}>
              {words.startAgain}
            </button>
          </div>
        </section>
        <section class="card">
          <Strip />
          <Verdict question={view} />
        </section>
      </div>
      {nearest !== undefined && nearest !== view.steps && (
        <section class="intro card">
          <div class="row">
            <p>{words.hintHopeless}</p>
            <button type="button" class="primary far" onClick={() => setSteps(nearest)}>
              {words.useSteps(nearest)}
            </button>
          </div>
        </section>
      )}
    </>
  );
}
