import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Case, Path } from "../../src/index.js";
import { useAnswer, useFacts } from "../answers/use-answer.js";
import { Editor } from "../board/editor.js";
import { MOST_SIDE, resized, sizeOf } from "../board/grid.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { Chip, Choice } from "../controls/fields.js";
import { showStage } from "../controls/focus.js";
import { Strip } from "../controls/strip.js";
import { UndoRedo } from "../controls/undo.js";
import { Verdict } from "../controls/verdict.js";
import { useStateFor, useTyping } from "../state/hooks.js";
import { redone, undone } from "../state/versions.js";
import { keyOf, randomSeed, withMaze } from "../state/work.js";
import { JudgeInput, Pager, useReading } from "./cases.js";

const SIDES = Array.from({ length: MOST_SIDE }, (_, index) => index + 1);

export function Draw(): JSX.Element {
  const { words, work, change } = usePage();
  const { mazes, showsHeat } = work;
  const reading = useReading();
  const facts = useFacts(mazes.now);
  const { question, why, paths } = facts;
  const heat = useAnswer("usage", showsHeat && why.value?.path ? [question] : null);
  // A request for any path but `shown`.
  const [other, setOther] = useStateFor<{ seed: number; shown: Path } | null>(keyOf(question), null);
  const sample = useAnswer("sample", other && [question, other.seed]);
  const path = sample.value ?? other?.shown ?? why.value?.path;
  const scene: Scene = heat.value
    ? { heat: heat.value }
    : { trail: path?.cells, moves: path?.moves, cut: why.value?.cut };

  function showAnother(): void {
    if (path) setOther({ seed: randomSeed(), shown: path });
    change({ showsHeat: false });
  }

  useLayoutEffect(() => {
    if (sample.value && sample.value.moves === other?.shown.moves) showAnother();
  }, [sample.value]);

  const isWaiting = heat.isWaiting || sample.isWaiting;
  const hasGivenUp = (showsHeat && why.value?.path && !heat.value) || (other && !sample.value);
  return (
    <>
      <section class="stage">
        <Editor scene={scene} />
        <Strip facts={facts} onChange={(steps, gesture) => change(withMaze(work, { steps }, gesture))} />
        <div class="row">
          <UndoRedo
            canUndo={mazes.past.length > 0}
            canRedo={mazes.future.length > 0}
            undo={() => change({ mazes: undone(mazes) })}
            redo={() => change({ mazes: redone(mazes) })}
          />
          <button type="button" class="far" disabled={(paths.value ?? 0) < 2} onClick={showAnother}>
            {words.anotherPath}
          </button>
          <Chip label={words.heatMap} isOn={showsHeat} onToggle={() => change({ showsHeat: !showsHeat })} />
        </div>
        {reading && reading.cases.length > 0 && <Pager reading={reading} />}
        <Verdict facts={facts} scene={scene} />
        <p class="aside" aria-live="polite">
          {isWaiting ? words.working : hasGivenUp && words.tooManyToDraw}
        </p>
      </section>
      <div class="panel">
        <Tools />
        <JudgeInput reading={reading} />
      </div>
    </>
  );
}

function Tools(): JSX.Element {
  const { core, words, work, change } = usePage();
  const { maze } = work.mazes.now;
  const [rows, columns] = sizeOf(maze);
  // A list passes through other sizes on its way, so each is cut from the maze as it was before the first.
  const resizing = useRef({ from: maze, to: maze });
  const typing = useTyping();

  function edit(changes: Partial<Case>): void {
    change(withMaze(work, changes));
    showStage();
  }

  function resize(size: [number, number], gesture: string): void {
    const from = resizing.current.to === maze ? resizing.current.from : maze;
    resizing.current = { from, to: resized(from, ...size) };
    change(withMaze(work, { maze: resizing.current.to }, gesture));
  }

  function side(
    label: string,
    value: number,
    other: number,
    sizeWith: (side: number) => [number, number],
  ): JSX.Element {
    return (
      <span class="field">
        {label}
        <Choice
          label={label}
          value={value}
          options={SIDES}
          name={String}
          isBarred={(length) => length * other < 2}
          onChange={(length) => resize(sizeWith(length), label + typing(`${length}`))}
        />
      </span>
    );
  }

  return (
    <section class="card">
      <h2>{words.drawTitle}</h2>
      <div class="row">
        {side(words.rows, rows, columns, (length) => [length, columns])}
        {side(words.columns, columns, rows, (length) => [rows, length])}
      </div>
      <div class="row">
        <button
          type="button"
          onClick={() => edit(core.generate({ family: "contested", seed: randomSeed(), rows, columns }))}
        >
          {words.randomMaze}
        </button>
        <button type="button" onClick={() => edit({ maze: maze.replaceAll("X", ".") })}>
          {words.clearWalls}
        </button>
      </div>
      <p>{words.drawHelp}</p>
      <p class="aside">{words.drawKeys}</p>
    </section>
  );
}
