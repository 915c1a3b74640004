import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Case, Judgement } from "../../src/index.js";
import { useFacts } from "../answers/use-answer.js";
import { Board } from "../board/board.js";
import { usePage } from "../context.js";
import { Copy, PasteBox } from "../controls/fields.js";
import { showStage } from "../controls/focus.js";
import { OpenInDraw } from "../controls/open-in-draw.js";
import { Prose } from "../controls/prose.js";
import { Status, Verdict } from "../controls/verdict.js";

const PARTIAL = ["empty-paste", "input-only", "cut-short", "not-started"];

export function Check(): JSX.Element {
  const { core, words, work, change } = usePage();
  const cases = useMemo(core.shortTest, []);
  const { text, isJudged } = work.output;
  const judgement = useMemo(() => (isJudged ? core.check(cases, text) : null), [text, isJudged]);
  const wrong = judgement?.firstWrong && !judgement.isAboutText ? cases[judgement.firstWrong.index] : undefined;

  function judge(): void {
    change({ output: { text, isJudged: true } });
    showStage();
  }

  return (
    <>
      <div class="intro">
        <TestInput cases={cases} />
        <section class="card">
          <PasteBox
            id="output"
            title={words.outputTitle}
            text={text}
            rows={4}
            onInput={(text) => change({ output: { text, isJudged: false } })}
          />
          <div class="line">
            <button type="button" class="primary" onClick={judge}>
              {words.judge}
            </button>
            <p class="aside">{words.outputHelp}</p>
          </div>
        </section>
      </div>
      <section class="stage" aria-live="polite">
        {judgement ? <Result judgement={judgement} cases={cases} /> : <p class="vacant">{words.notJudged}</p>}
        {wrong && <WrongMaze wrong={wrong} />}
      </section>
    </>
  );
}

function TestInput({ cases }: { cases: Case[] }): JSX.Element {
  const { core, words } = usePage();
  const input = useMemo(() => core.write(cases), [cases]);
  return (
    <section class="card">
      <h2>
        <label for="test">{words.testTitle(cases.length)}</label>
      </h2>
      <p>
        <Prose text={words.testHelp} />
      </p>
      <textarea id="test" rows={3} readOnly value={input} />
      <div class="row">
        <a class="button" download="test.in" href={`data:application/octet-stream,${encodeURIComponent(input)}`}>
          {words.download}
        </a>
        <Copy label={words.copy} text={input} />
      </div>
    </section>
  );
}

function Result({ judgement, cases }: { judgement: Judgement; cases: Case[] }): JSX.Element {
  const { core, words } = usePage();
  const { verdict, cause, firstWrong } = judgement;
  // Where answers are missing, nothing tells which.
  const wrong = firstWrong && !PARTIAL.includes(cause?.name ?? "") && cases[firstWrong.index];
  const sentences = [
    verdict === "AC" && words.accepted,
    verdict === "PE" && words.presentation,
    verdict === "RE" && words.crashed,
    cause && words.advice(cause),
    wrong && words.firstWrong(firstWrong.index + 1, core.hasPath(wrong) ? "YES" : "NO", firstWrong.printed),
    verdict === "WA" && !wrong && !cause && words.tooManyWords(cases.length),
  ];
  return (
    <Status tone={verdict === "AC" ? "yes" : "no"} word={verdict} summary={words.verdicts[verdict]}>
      {sentences.map(
        (sentence) =>
          sentence && (
            <p key={sentence}>
              <Prose text={sentence} />
            </p>
          ),
      )}
    </Status>
  );
}

function WrongMaze({ wrong }: { wrong: Case }): JSX.Element {
  const { core } = usePage();
  const facts = useFacts(wrong);
  const { path, cut } = facts.why.value ?? {};
  const scene = { trail: path?.cells, moves: path?.moves, cut };
  return (
    <>
      <Board maze={wrong.maze} scene={scene} />
      <Verdict facts={facts} scene={scene} />
      <div class="row">
        <pre>{core.write([wrong])}</pre>
        <span class="far" />
        <OpenInDraw question={wrong} />
      </div>
    </>
  );
}
