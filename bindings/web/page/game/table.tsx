import type { JSX } from "preact";
import type { Cell, Move, Solved, Step } from "../../src/index.js";
import { Board } from "../board/board.js";
import { ARROWS, beside, isSame, markAt } from "../board/grid.js";
import type { Clues, Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { focusBoard, keepFocus } from "../controls/focus.js";
import { IconButton } from "../controls/icon.js";
import { UndoRedo } from "../controls/undo.js";
import { useKeys } from "../state/keys.js";
import type { Words } from "../words/en.js";
import { drawn, settingOf, type Telling, telling } from "./hints.js";
import type { Game } from "./use-game.js";

const MOVES: Move[] = ["U", "L", "D", "R"];

interface Props {
  game: Game;
  /** A plain maze has none. */
  clues?: Clues;
  /** Its paths are shown instead of the person's line. */
  solved?: Pick<Solved, "path" | "otherPath"> | undefined;
  isHopeless: boolean;
  /** The argument that it is. */
  refutation?: Step[] | undefined;
}

/** A game that is lost says so before anything else. */
function message({ game: words }: Words, { game, clues, isHopeless, refutation }: Props, hinted: Telling): string {
  const { puzzle, play, hint, refusal } = game;
  const [advice, head] = [hint?.value, play.cells.at(-1)];
  const told = (): string => words.tell(hinted, head, settingOf(puzzle, hinted.told, play.cells));
  if (play.isWon) return clues ? words.solved : words.won(play.cells.length - 1);
  if (advice?.kind === "unsolvable" && hinted.count > 0) return told();
  if (isHopeless || advice?.kind === "unsolvable") {
    return clues ? words.unsolvable + (refutation?.length ? words.hintShowsWhy : "") : words.hopeless;
  }
  if (advice?.kind === "goBack") return words.goBack(play.cells.length - advice.keep);
  if (hint && !advice) return hint.isWaiting ? words.thinking : words.noHint;
  if (head && play.legal.length === 0) {
    if (markAt(puzzle.maze, head) === "D" && play.stepsLeft > 0) return words.tooEarly(play.stepsLeft);
    return play.stepsLeft === 0 ? words.refusals.TooLong : words.stuck;
  }
  if (refusal) return words.refusals[refusal];
  if (advice?.kind === "enter") return told();
  return head ? words.stepsLeft(play.stepsLeft) : words.chooseStart;
}

function ofPlay({ puzzle, play: { cells }, hint }: Game, hinted: Telling): Scene {
  const advice = hint?.value;
  return {
    // A refutation is about the empty board.
    trail: advice?.kind === "unsolvable" && hinted.count > 0 ? [] : cells,
    argument: drawn(hinted, settingOf(puzzle, hinted.told, cells)),
    diamond: advice?.kind === "goBack" ? cells[advice.keep - 1] : hinted.cell,
  };
}

function ofSolutions({ path, otherPath }: NonNullable<Props["solved"]>): Scene {
  const parted = otherPath?.findIndex((cell, index) => !isSame(cell, path?.[index])) ?? 0;
  return { trail: path ?? [], otherTrail: otherPath, diamond: otherPath?.[Math.max(parted - 1, 0)] };
}

/** The board of a game, what there is to say of it, and its buttons and keys. */
export function Table(props: Props): JSX.Element {
  const { words } = usePage();
  const { game, clues, solved, refutation = [] } = props;
  const { puzzle, play } = game;
  const head = play.cells.at(-1);
  const hinted = telling(game.hint?.value, refutation, Boolean(head), game.presses);
  const isStepwise = !hinted.isPlain && hinted.count > 1 && !solved;
  const go = (move: Move): void => head && game.enter(beside(head, move));

  /** Until a free start is chosen, the arrows move the focus over the board. */
  function onArrow(move: Move): void {
    if (head) go(move);
    else focusBoard();
  }

  useKeys(({ key, shiftKey, ctrlKey, altKey, metaKey, defaultPrevented }) => {
    const move = ARROWS[key];
    if (solved || ctrlKey || altKey || metaKey || defaultPrevented) return undefined;
    const turnBack = (): void => game.setPresses(hinted.told.length - 1 || hinted.count);
    return move
      ? () => onArrow(move)
      : { backspace: game.undo, h: shiftKey && isStepwise ? turnBack : game.askHint }[key.toLowerCase()];
  });

  /** The keys move the line and not the focus, so no cell keeps that. */
  function onPress(cell: Cell): void {
    keepFocus();
    game.press(cell);
  }

  function onDrag(last: Cell, cells: Cell[], isFirst: boolean): void {
    keepFocus();
    game.drag(last, cells, isFirst);
  }

  const grips = head ? [head, ...play.legal] : [];
  const shown = solved?.otherPath ? words.puzzles.solutionsShown : words.puzzles.solutionShown;
  return (
    <>
      {solved ? (
        <Board maze={puzzle.maze} scene={{ ...ofSolutions(solved), clues }} />
      ) : (
        <Board
          maze={puzzle.maze}
          scene={{ ...ofPlay(game, hinted), clues }}
          gestures={{ grips, onPress, onDrag, onKey: head ? undefined : () => {} }}
        />
      )}
      <fieldset class="row" disabled={Boolean(solved)}>
        {MOVES.map((move) => (
          <IconButton key={move} icon={move} label={words.game.moves[move]} isIdle={!head} onClick={() => go(move)} />
        ))}
        <span class="far" />
        <UndoRedo {...game} canUndo={game.canUndo && !solved} canRedo={game.canRedo && !solved} />
        <button type="button" class="primary" onClick={game.askHint}>
          {words.game.hint}
        </button>
      </fieldset>
      <p class={play.isWon ? "narration won" : "narration"} aria-live="polite" aria-busy={game.hint?.isWaiting}>
        {solved ? shown : message(words, props, hinted)}
      </p>
      {isStepwise && (
        <input
          type="range"
          min={1}
          max={hinted.count}
          value={hinted.told.length}
          aria-label={words.game.hintSteps}
          onInput={(event) => game.setPresses(event.currentTarget.valueAsNumber)}
        />
      )}
    </>
  );
}
