import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Path } from "../../src/index.js";
import { Editor } from "../board/editor.js";
import { MOST_SIDE, resized, sizeOf } from "../board/grid.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { Strip } from "../controls/strip.js";
import { Verdict } from "../controls/verdict.js";
import { lasting, useStateFor } from "../state/hooks.js";
import { caseOf, keyOf } from "../state/view.js";
import { Cases } from "./cases.js";

const useShowsHeat = lasting(false);

const seed = (): number => Math.floor(Math.random() * 2 ** 32);

export function Draw(): JSX.Element {
  const { core, words, view, change } = usePage();
  const [rows, columns] = sizeOf(view.maze);
  const why = useMemo(() => core.explain(caseOf(view)), [keyOf(view)]);
  const [sampled, setSampled] = useStateFor<Path | null>(keyOf(view), null);
  const [showsHeat, setShowsHeat] = useShowsHeat();
  const heat = useMemo(() => (showsHeat && why.path ? core.usage(caseOf(view)) : null), [why, showsHeat]);
  const hasOthers = useMemo(() => core.countPaths(caseOf(view)) > 1, [why]);
  const path = sampled ?? why.path;
  const scene: Scene = heat ? { heat } : { trail: path?.cells, moves: path?.moves, cut: why.cut };

  function showAnother(): void {
    let next = path;
    while (next?.moves === path?.moves) next = core.sample(caseOf(view), seed());
    setSampled(next);
    setShowsHeat(false);
  }

  function side(label: string, value: number, other: number, resize: (side: number) => string): JSX.Element {
    const sides = Array.from({ length: MOST_SIDE }, (_, index) => index + 1);
    return (
      <label>
        {label}
        <select value={value} onChange={(event) => change({ maze: resize(Number(event.currentTarget.value)) })}>
          {sides.map((length) => (
            <option key={length} disabled={length * other < 2}>
              {length}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <>
      <section class="stage">
        <Editor scene={scene} />
        <Strip />
        <Verdict question={view} scene={scene} />
        <div class="row">
          <button type="button" disabled={!hasOthers} onClick={showAnother}>
            {words.anotherPath}
          </button>
          <label class="chip">
            <input type="checkbox" checked={showsHeat} onChange={() => setShowsHeat(!showsHeat)} />
            {words.heatMap}
          </label>
        </div>
      </section>
      <div class="panel">
        <section class="card">
          <h2>{words.drawTitle}</h2>
          <p>{words.drawHelp}</p>
          <p class="aside">{words.drawKeys}</p>
          <div class="row">
            {side(words.rows, rows, columns, (length) => resized(view.maze, length, columns))}
            {side(words.columns, columns, rows, (length) => resized(view.maze, rows, length))}
          </div>
          <div class="row">
            <button
              type="button"
              onClick={() => change(core.generate({ family: "contested", seed: seed(), rows, columns }))}
            >
              {words.randomMaze}
            </button>
            <button type="button" onClick={() => change({ maze: view.maze.replaceAll("X", ".") })}>
              {words.clearWalls}
            </button>
          </div>
        </section>
        <Cases />
      </div>
    </>
  );
}
