import type { ComponentChildren, JSX } from "preact";
import type { Cut, Frame } from "../../src/index.js";
import { type Facts, useFacts } from "../answers/use-answer.js";
import { Board } from "../board/board.js";
import { distance, locate, sizeOf } from "../board/grid.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { Strip } from "../controls/strip.js";
import { Verdict } from "../controls/verdict.js";
import { prefersStillness } from "../state/preferences.js";
import type { Study } from "../state/work.js";
import type { Words } from "../words/en.js";
import { Chart } from "./chart.js";
import { usePlayer } from "./player.js";
import { useSurvey } from "./survey.js";
import { ClassicSwitches, StrongerSwitches } from "./switches.js";
import { Transport } from "./transport.js";

/** A search is followed only on a board with no longer side. */
const MOST_SIDE = 8;

interface Props {
  study: Study;
  onChange(changes: Partial<Study>, gesture?: string): void;
  playsAtOnce?: boolean;
  /** Something about the colours, to stand above the answer. */
  exhibit?: ComponentChildren;
}

/** A search on its board, with its rules and its cost. */
export function Theatre(props: Props): JSX.Element {
  const { words } = usePage();
  const facts = useFacts(props.study);
  if (Math.max(...sizeOf(props.study.maze)) <= MOST_SIDE) return <Playing {...props} facts={facts} />;
  return (
    <section class="stage">
      <Board maze={props.study.maze} scene={{}} />
      <p class="narration">{words.tooWideToWatch}</p>
      <Verdict facts={facts} />
    </section>
  );
}

function sceneOf({ event, trail }: Frame, cut: Cut | null): Scene {
  if (event?.kind === "end") return { trail: event.path?.cells, cut };
  return { trail, cut, left: event?.kind === "back" ? event.from : undefined };
}

function narration(words: Words, { maze, steps }: Study, { event, trail, nodes }: Frame, cut: Cut | null): string {
  const [taken, head, door] = [trail.length - 1, trail.at(-1), locate(maze, "D")];
  if (cut) return words.cut(cut, steps - taken, taken === 0);
  if (event?.kind === "end") return words.searchEnd(event.stage === "sweep", event.path !== null, nodes);
  if (event?.kind === "back") return words.searchBack(steps - taken === 2);
  const missesDoor = steps - taken === 1 && head && door && distance(head, door) > 1;
  return (event ? words.searchStep(taken, steps - taken) : words.searchStart) + (missesDoor ? words.missesDoor : "");
}

function Playing({ study, onChange, playsAtOnce, exhibit, facts }: Props & { facts: Facts }): JSX.Element {
  const { words } = usePage();
  const survey = useSurvey(study);
  const player = usePlayer(survey.chosen, Boolean(playsAtOnce) && !prefersStillness(), () => survey.setStopped(false));
  const { frame, cut } = player;
  const choose = (rules: Study["rules"]): void => onChange({ rules });

  function toggleCounting(): void {
    if (survey.isCounting) player.pause();
    survey.setStopped(survey.isCounting);
  }

  return (
    <>
      <ClassicSwitches rules={study.rules} onChange={choose} />
      <section class={exhibit ? "stage with-exhibit" : "stage"}>
        <Board maze={study.maze} scene={{ ...sceneOf(frame, cut), isChequered: Boolean(exhibit) }} />
        <Transport player={player}>
          <button
            type="button"
            class={survey.isFinished ? "small unseen" : "small"}
            title={words.stopHelp}
            onClick={toggleCounting}
          >
            {survey.isCounting ? words.stop : words.goOn}
          </button>
        </Transport>
        <p class={cut ? "narration cut" : "narration"} aria-live={player.isPlaying ? "off" : "polite"}>
          {narration(words, study, frame, cut)}
        </p>
        {exhibit}
      </section>
      <section class="facts">
        <Verdict facts={facts} />
        <Strip facts={facts} onChange={(steps, gesture) => onChange({ steps }, gesture)} />
      </section>
      <div class="panel">
        <Chart survey={survey} onChoose={choose} />
        <StrongerSwitches rules={study.rules} onChange={choose} />
      </div>
    </>
  );
}
