import type { JSX } from "preact";
import type { Cut, Frame } from "../../src/index.js";
import { Editor } from "../board/editor.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { Strip } from "../controls/strip.js";
import { Verdict } from "../controls/verdict.js";
import { Chart } from "../search/chart.js";
import { usePlayer } from "../search/player.js";
import { useSurvey } from "../search/survey.js";
import { Switches } from "../search/switches.js";
import { Transport } from "../search/transport.js";
import { prefersStillness } from "../state/preferences.js";
import type { Words } from "../words/en.js";

function sceneOf({ event, trail }: Frame, cut: Cut | null): Scene {
  if (event?.kind === "end") return { trail: event.path?.cells, cut };
  return { trail, cut, left: event?.kind === "back" ? event.from : undefined };
}

function narration(words: Words, { event, trail, nodes }: Frame, cut: Cut | null, steps: number): string {
  const left = steps - (trail.length - 1);
  if (cut) return words.cut(cut, left, trail.length === 1);
  if (event?.kind === "end") return words.searchEnd(event.stage === "sweep", event.path !== null, nodes);
  if (event?.kind === "back") return words.searchBack;
  return event ? words.searchStep(trail.length - 1, left) : words.searchStart;
}

export function Watch(): JSX.Element {
  const { words, view } = usePage();
  const survey = useSurvey();
  const player = usePlayer(survey.chosen, view.part === "lessons" && !prefersStillness());
  const { frame, cut } = player;

  function toEnd(): void {
    survey.setStopped(false);
    player.seek(Infinity);
  }

  function toggleCounting(): void {
    if (survey.isCounting) player.pause();
    survey.setStopped(survey.isCounting);
  }

  return (
    <>
      <section class="stage">
        <Editor scene={sceneOf(frame, cut)} />
        <Transport player={player} onToEnd={toEnd} />
        <p class={cut ? "narration cut" : "narration"} aria-live={player.isPlaying ? "off" : "polite"}>
          {narration(words, frame, cut, view.steps)}
        </p>
        <Strip />
        <Verdict question={view} />
      </section>
      <div class="panel">
        <Switches />
        <Chart survey={survey} onToggle={toggleCounting} />
      </div>
    </>
  );
}
