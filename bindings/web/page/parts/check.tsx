import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Case, Judgement } from "../../src/index.js";
import { Board } from "../board/board.js";
import { usePage } from "../context.js";
import { keepFocus } from "../controls/focus.js";
import { Prose } from "../controls/prose.js";
import { Verdict } from "../controls/verdict.js";
import { lasting } from "../state/hooks.js";
import { caseOf } from "../state/view.js";

const useOutput = lasting("");
const useJudgement = lasting<Judgement | null>(null);

export function Check(): JSX.Element {
  const { core, words, view, change } = usePage();
  const cases = useMemo(core.shortTest, []);
  const [output, setOutput] = useOutput();
  const [judgement, setJudgement] = useJudgement();
  const wrong = judgement?.firstWrong && !judgement.isAboutText ? cases[judgement.firstWrong.index] : undefined;
  const shown = wrong ?? caseOf(view);
  const { path, cut } = core.explain(shown);
  const scene = { trail: path?.cells, moves: path?.moves, cut };

  function open(): void {
    keepFocus();
    change({ ...wrong, part: "draw" });
  }

  function onInput(text: string): void {
    setOutput(text);
    setJudgement(null);
  }

  return (
    <>
      <div class="intro">
        <TestInput cases={cases} />
        <section class="card">
          <h2>
            <label for="output">{words.outputTitle}</label>
          </h2>
          <textarea
            id="output"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            value={output}
            onInput={(event) => onInput(event.currentTarget.value)}
          />
          <div class="row">
            <button type="button" class="primary" onClick={() => setJudgement(core.check(cases, output))}>
              {words.judge}
            </button>
          </div>
          <div aria-live="polite">{judgement && <Result judgement={judgement} cases={cases} />}</div>
        </section>
      </div>
      <section class={wrong ? "stage" : "stage waiting"}>
        <h2>{wrong ? words.wrongMaze((judgement?.firstWrong?.index ?? 0) + 1) : words.currentMaze}</h2>
        <Board maze={shown.maze} scene={scene} />
        <Verdict question={shown} scene={scene} />
        {wrong && (
          <div class="row">
            <pre>{core.write([wrong])}</pre>
            <button type="button" class="far" onClick={open}>
              {words.openMaze}
            </button>
          </div>
        )}
      </section>
    </>
  );
}

function TestInput({ cases }: { cases: Case[] }): JSX.Element {
  const { core, words } = usePage();
  const input = useMemo(() => core.write(cases), [cases]);
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const area = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(input);
      setCopied(true);
    } catch {
      area.current?.select();
      setCopied(false);
    }
  }

  return (
    <section class="card">
      <h2>
        <label for="test">{words.testTitle(cases.length)}</label>
      </h2>
      <p>
        <Prose text={words.testHelp} />
      </p>
      <textarea id="test" ref={area} rows={4} readOnly value={input} />
      <div class="row">
        <button type="button" onClick={copy}>
          {words.copy}
        </button>
        <a class="button" download="test.in" href={`data:application/octet-stream,${encodeURIComponent(input)}`}>
          {words.download}
        </a>
        <span aria-live="polite">{isCopied !== null && (isCopied ? words.copied : words.notCopied)}</span>
      </div>
    </section>
  );
}

function Result({ judgement, cases }: { judgement: Judgement; cases: Case[] }): JSX.Element {
  const { core, words } = usePage();
  const { verdict, cause, firstWrong } = judgement;
  const wrong = firstWrong && cases[firstWrong.index];
  const sentences = [
    verdict === "AC" && words.accepted,
    verdict === "PE" && words.presentation,
    cause && words.advice(cause),
    wrong && words.firstWrong(firstWrong.index + 1, core.hasPath(wrong) ? "YES" : "NO", firstWrong.printed),
    verdict === "WA" && !wrong && !cause && words.tooManyWords(cases.length),
  ];
  return (
    <div class={verdict === "AC" ? "verdict yes" : "verdict no"}>
      <p>
        <strong>{verdict}</strong> {words.verdicts[verdict]}
      </p>
      {sentences.map(
        (sentence) =>
          sentence && (
            <p key={sentence}>
              <Prose text={sentence} />
            </p>
          ),
      )}
    </div>
  );
}
