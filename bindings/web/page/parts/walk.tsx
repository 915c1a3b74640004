import type { JSX } from "preact";
import { useFacts } from "../answers/use-answer.js";
import { usePage } from "../context.js";
import { keepFocus } from "../controls/focus.js";
import { Strip } from "../controls/strip.js";
import { Verdict } from "../controls/verdict.js";
import { Table } from "../game/table.js";
import { useGame } from "../game/use-game.js";
import { withMaze } from "../state/work.js";

export function Walk(): JSX.Element {
  const { words, work, change } = usePage();
  const facts = useFacts(work.mazes.now);
  const { maze, steps } = facts.question;
  const game = useGame(facts.question, maze);
  const isHopeless = facts.why.value?.path === null;
  const [nearest] = [...(facts.lengths.value ?? [])].sort((a, b) => Math.abs(a - steps) - Math.abs(b - steps));

  function takeNearest(): void {
    keepFocus();
    change(withMaze(work, { steps: nearest ?? steps }));
  }

  return (
    <>
      <section class="stage">
        <Table game={game} isHopeless={isHopeless} />
        <div class="line">
          <Verdict facts={facts} />
          {isHopeless && nearest !== undefined && (
            <button type="button" class="primary" onClick={takeNearest}>
              {words.useSteps(nearest)}
            </button>
          )}
        </div>
        <Strip facts={facts} onChange={(steps, gesture) => change(withMaze(work, { steps }, gesture))} />
      </section>
      <div class="panel">
        <section class="card">
          <h2>{words.walkTitle}</h2>
          <p>
            {words.walkHelp} {words.game.help}
          </p>
          <p class="aside">
            {words.game.keys} {words.game.hintKey}
          </p>
          <div class="row">
            <button type="button" aria-disabled={!game.canUndo} onClick={game.startAgain}>
              {words.game.startAgain}
            </button>
          </div>
        </section>
      </div>
    </>
  );
}
