import { useMemo } from "preact/hooks";
import type { Cell, Hint, Play, Puzzle, PuzzleRefusal } from "../../src/index.js";
import { type Answer, useAnswer } from "../answers/use-answer.js";
import { distance, isSame, locate, markAt } from "../board/grid.js";
import { usePage } from "../context.js";
import { useStateFor } from "../state/hooks.js";
import { withLine } from "../state/work.js";

type Cells = readonly Cell[];

export interface Game {
  puzzle: Puzzle;
  play: Play;
  /** Why the last move was not made. */
  refusal: PuzzleRefusal | null;
  /** The hint that was asked for, as long as it holds. */
  hint: Answer<Hint> | null;
  /** How often it has been asked for there. */
  presses: number;
  setPresses(presses: number): void;
  canUndo: boolean;
  canRedo: boolean;
  /** Steps to a cell. */
  enter(cell: Cell): void;
  /** The same, but a cell of the line is gone back to. */
  press(cell: Cell): void;
  drag(last: Cell, cells: Cells, isFirst: boolean): void;
  undo(): void;
  redo(): void;
  startAgain(): void;
  askHint(): void;
}

/** The cells with which both begin. */
function agreement(a: Cells, b: Cells): number {
  const first = a.findIndex((cell, index) => !isSame(cell, b[index]));
  return first < 0 ? a.length : first;
}

/** A lost game stays lost for as long as its wrong move stands. Any other hint is about one position. */
function holds(hint: Hint | undefined, asked: Cells, cells: Cells): boolean {
  const agreed = agreement(asked, cells);
  if (hint?.kind === "goBack") return agreed > hint.keep;
  return hint?.kind === "unsolvable" || (agreed === asked.length && agreed === cells.length);
}

function pressed(cells: Cells, cell: Cell): Cells {
  const place = cells.findIndex((visited) => isSame(cell, visited));
  return place < 0 ? [...cells, cell] : cells.slice(0, place + 1);
}

/**
 * The line that a person draws in `puzzle`. It is kept under the name `game`, and is its own history: Undo always takes
 * back its last cell, and Redo brings back what was last taken.
 */
export function useGame(puzzle: Puzzle, game: string): Game {
  const { core, work, change } = usePage();
  const key = JSON.stringify(puzzle);
  const start = locate(puzzle.maze, "S");
  const first = start ? [start] : [];
  const line = work.lines.find((it) => it.game === game) ?? { game, cells: first, shown: first.length };
  // With a smaller T only a part of the line counts. The rest waits for T to grow again.
  const whole = useMemo(() => core.play(puzzle, line.cells).cells, [key, `${line.cells}`]);
  const play = useMemo(() => core.play(puzzle, whole.slice(0, line.shown)), [whole, line.shown]);
  const { cells } = play;
  const [refusal, setRefusal] = useStateFor<PuzzleRefusal | null>(play, null);
  const [asked, setAsked] = useStateFor<Cells | null>(key, null);
  const [presses, setPresses] = useStateFor(`${key} ${cells}`, 0);
  const hint = useAnswer("hint", asked && [puzzle, asked]);

  function show(tried: Cells): void {
    const { cells: made, refusal } = core.play(puzzle, tried);
    setRefusal(refusal);
    if (`${made}` === `${cells}` || made.length < first.length) return;
    const isOnLine = agreement(made, line.cells) === made.length;
    const jumpedFrom = isOnLine && made.length < cells.length - 1 ? cells.length : undefined;
    change(
      withLine(work, {
        game,
        cells: isOnLine ? line.cells : made,
        shown: made.length,
        jumpedFrom,
        drawnAt: Date.now(),
      }),
    );
  }

  /** Only a move out of the line's last cell is a step, so a pointer that has strayed from it draws nothing. */
  function dragged(made: Cells, from: Cell, to: Cell): Cells {
    if (!isSame(from, made.at(-1)) || distance(from, to) !== 1) return made;
    return isSame(to, made.at(-2)) ? made.slice(0, -1) : core.play(puzzle, [...made, to]).cells;
  }

  return {
    puzzle,
    play,
    refusal,
    hint: asked && holds(hint.value, asked, cells) ? hint : null,
    presses: Math.max(presses, 1),
    setPresses,
    canUndo: cells.length > first.length,
    canRedo: cells.length < whole.length,
    enter: (cell) => (markAt(puzzle.maze, cell) ? show([...cells, cell]) : setRefusal("OffBoard")),
    press: (cell) => show(pressed(cells, cell)),
    drag(last, entered, isFirst) {
      const begun = isFirst ? core.play(puzzle, pressed(cells, last)).cells : cells;
      show(entered.reduce<Cells>((made, cell, index) => dragged(made, entered[index - 1] ?? last, cell), begun));
    },
    undo: () => show(cells.slice(0, -1)),
    redo: () => show(whole.slice(0, Math.max(line.jumpedFrom ?? 0, cells.length + 1))),
    startAgain: () => show(first),
    askHint() {
      setRefusal(null);
      setAsked(cells);
      setPresses(presses + 1);
    },
  };
}
