import type { JSX } from "preact";
import type { Cell, Move } from "../../src/index.js";
import { Board } from "../board/board.js";
import { ARROWS, beside, markAt } from "../board/grid.js";
import type { Clues } from "../board/picture.js";
import { usePage } from "../context.js";
import { IconButton } from "../controls/icon.js";
import { UndoRedo } from "../controls/undo.js";
import { useKeys } from "../state/hooks.js";
import type { Words } from "../words/en.js";
import { drawn } from "./hints.js";
import type { Game } from "./use-game.js";

const MOVES: Move[] = ["U", "L", "D", "R"];

interface Props {
  game: Game;
  /** A plain maze has none. */
  clues?: Clues;
  /** It is shown instead of the person's line. */
  solution?: readonly Cell[] | null | undefined;
  isHopeless: boolean;
}

/** A game that is lost says so before anything else. */
function message({ game: words }: Words, { game, clues, isHopeless }: Props): string {
  const { puzzle, play, hint, refusal } = game;
  const [advice, head] = [hint?.value, play.cells.at(-1)];
  if (play.isWon) return clues ? words.solved : words.won(play.cells.length - 1);
  if (isHopeless || advice?.kind === "unsolvable") return clues ? words.unsolvable : words.hopeless;
  if (advice?.kind === "goBack") return words.goBack(play.cells.length - advice.keep);
  if (hint && !advice) return hint.isWaiting ? words.thinking : words.noHint;
  if (head && play.legal.length === 0) {
    if (markAt(puzzle.maze, head) === "D" && play.stepsLeft > 0) return words.tooEarly(play.stepsLeft);
    return play.stepsLeft === 0 ? words.refusals.TooLong : words.stuck;
  }
  if (refusal) return words.refusals[refusal];
  if (advice?.kind === "enter") return words.enter(advice, head);
  return head ? words.stepsLeft(play.stepsLeft) : words.chooseStart;
}

/** The board of a game, what there is to say of it, and its buttons and keys. */
export function Table(props: Props): JSX.Element {
  const { words } = usePage();
  const { game, clues, solution } = props;
  const { puzzle, play } = game;
  const head = play.cells.at(-1);
  const go = (move: Move): void => head && game.enter(beside(head, move));

  /** Until a free start is chosen, the arrows move the focus over the board. */
  function onArrow(move: Move): void {
    if (head) go(move);
    else document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
  }

  useKeys(({ key, ctrlKey, altKey, metaKey, defaultPrevented }) => {
    const move = ARROWS[key];
    if (solution || ctrlKey || altKey || metaKey || defaultPrevented) return undefined;
    return move ? () => onArrow(move) : { backspace: game.undo, h: game.askHint }[key.toLowerCase()];
  });

  const grips = head ? [head, ...play.legal] : [];
  return (
    <>
      {solution ? (
        <Board maze={puzzle.maze} scene={{ trail: solution, clues }} />
      ) : (
        <Board
          maze={puzzle.maze}
          scene={{ trail: play.cells, clues, hint: drawn(game.hint?.value, Boolean(head)) }}
          gestures={{ grips, onPress: game.press, onDrag: game.drag, onKey: head ? undefined : () => {} }}
        />
      )}
      <fieldset class="row" disabled={Boolean(solution)}>
        {MOVES.map((move) => (
          <IconButton key={move} icon={move} label={words.game.moves[move]} isIdle={!head} onClick={() => go(move)} />
        ))}
        <span class="far" />
        <UndoRedo {...game} />
        <button type="button" class="primary" onClick={game.askHint}>
          {words.game.hint}
        </button>
      </fieldset>
      <p class={play.isWon ? "narration won" : "narration"} aria-live="polite" aria-busy={game.hint?.isWaiting}>
        {solution ? words.puzzles.solutionShown : message(words, props)}
      </p>
    </>
  );
}
