import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Case, Doubt, Judgement, Path } from "../../src/index.js";
import { useFacts } from "../answers/use-answer.js";
import { Board } from "../board/board.js";
import { usePage } from "../context.js";
import { Copy, TextBox } from "../controls/fields.js";
import { FileChooser, type FileFault } from "../controls/file.js";
import { showNotice, showStage } from "../controls/focus.js";
import { OpenInDraw } from "../controls/open-in-draw.js";
import { Prose } from "../controls/prose.js";
import { Status, Verdict } from "../controls/verdict.js";
import type { Work } from "../state/work.js";

/** So many of a console's other lines are quoted. */
const MOST_QUOTED = 12;

export function Check(): JSX.Element {
  const { core, words, work, change } = usePage();
  const cases = useMemo(() => core.shortTest(), []);
  const { text, isJudged, file } = work.output;
  const check = file === undefined ? core.check : core.checkOutput;
  const judgement = useMemo(() => (isJudged ? check(cases, text) : null), [work.output]);
  const wrong = judgement?.firstWrong && !judgement.isAboutText ? cases[judgement.firstWrong.index] : undefined;

  const [fault, setFault] = useState<FileFault | null>(null);

  function refuse(fault: FileFault): void {
    setFault(fault);
    showNotice();
    change({ output: { ...work.output, isJudged: false } });
  }

  function judge(output: Partial<Work["output"]>): void {
    setFault(null);
    change({ output: { ...work.output, ...output, isJudged: true } });
    showStage();
  }

  return (
    <>
      <div class="intro">
        <TestInput cases={cases} />
        <section class="card">
          <h2>{words.outputTitle}</h2>
          <div class="line">
            <FileChooser label={words.chooseOutput} onText={(text, file) => judge({ text, file })} onFault={refuse} />
            <p class="aside">{file === undefined || !isJudged ? words.dropOutput : words.judgedFile(file)}</p>
          </div>
          {fault && (
            <p role="alert" class="notice">
              {words.fileFaults[fault]}
            </p>
          )}
          <label for="output">{words.pasteOutput}</label>
          <TextBox id="output" text={text} rows={3} onInput={(text) => change({ output: { text, isJudged: false } })} />
          <div class="row">
            <button type="button" id="judge" onClick={() => judge({})}>
              {words.judge}
            </button>
          </div>
        </section>
      </div>
      <section class="stage" aria-live="polite">
        {judgement ? <Result judgement={judgement} cases={cases} /> : <p class="vacant">{words.notJudged}</p>}
        {wrong && <WrongMaze wrong={wrong} walk={judgement?.walk} />}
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
  const { verdict, cause, firstWrong, doubt } = judgement;
  const wrong = firstWrong && cases[firstWrong.index];
  const isEmpty = cause?.name === "empty-paste" || cause?.name === "input-only";
  const sentences = [
    verdict === "AC" && words.accepted,
    verdict === "PE" && words.presentation,
    doubt && !isEmpty && (doubt.areRight ? words.rightAnswers : words.answerCount(doubt.answers, cases.length)),
    cause && words.advice(cause),
    judgement.facts.length > 0 && words.facts(judgement.facts),
    wrong && words.firstWrong(firstWrong.index + 1, core.hasPath(wrong) ? "YES" : "NO", firstWrong.printed ?? ""),
    judgement.walk && words.supposedWalk(judgement.walk.moves),
    verdict === "WA" && !wrong && words.wordCount(judgement.words ?? 0, cases.length),
    doubt?.hasInput && !isEmpty && words.hasInput,
    doubt && !isEmpty && words.useAFile,
  ];
  const tone = verdict === "AC" ? "yes" : verdict ? "no" : "open";
  return (
    <Status tone={tone} word={verdict ?? words.noVerdict} summary={verdict ? words.verdicts[verdict] : ""}>
      {sentences.map(
        (sentence) =>
          sentence && (
            <p key={sentence}>
              <Prose text={sentence} />
            </p>
          ),
      )}
      {doubt && doubt.otherLines > 0 && <OtherLines doubt={doubt} />}
    </Status>
  );
}

function OtherLines({ doubt }: { doubt: Doubt }): JSX.Element {
  const { words } = usePage();
  const quoted = doubt.quoted.slice(0, MOST_QUOTED);
  return (
    <>
      <p>{words.otherLines(quoted.length, doubt.otherLines)}</p>
      <pre>{quoted.join("\n")}</pre>
    </>
  );
}

function WrongMaze({ wrong, walk }: { wrong: Case; walk: Path | null | undefined }): JSX.Element {
  const { core } = usePage();
  const facts = useFacts(wrong);
  const { path, cut } = facts.why.value ?? {};
  const scene = { trail: path?.cells, moves: path?.moves, cut };
  return (
    <>
      <Board maze={wrong.maze} scene={{ ...scene, trail: walk?.cells ?? scene.trail }} />
      <Verdict facts={facts} scene={scene} />
      <div class="row">
        <pre>{core.write([wrong])}</pre>
        <span class="far" />
        <OpenInDraw question={wrong} />
      </div>
    </>
  );
}
