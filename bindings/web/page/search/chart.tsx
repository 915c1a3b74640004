import type { JSX } from "preact";
import { usePage } from "../context.js";
import type { Run, Survey } from "./survey.js";

/** A search ends at 10⁸ nodes, so one scale serves every maze. */
const DECADES = 8;

/** The nodes that each set of rules needs, on a log scale. A row chooses its rules. */
export function Chart({ survey, onToggle }: { survey: Survey; onToggle(): void }): JSX.Element {
  const { words, change } = usePage();
  const { ladder, chosen } = survey;

  function row(run: Run): JSX.Element {
    const { nodes, stage } = run.progress;
    const added = run.rules.at(-1);
    const label = ladder.includes(run) ? (added ? `+ ${words.rules[added].name}` : words.noRules) : words.yourRules;
    const isShort = stage === null || stage === "sweep";
    return (
      <button key={label} type="button" aria-pressed={run === chosen} onClick={() => change({ rules: run.rules })}>
        <span>{label}</span>
        <span class="lane">
          <i class={isShort ? "short" : undefined} style={{ "--share": Math.log10(nodes) / DECADES }} />
        </span>
        <span class="count">{`${isShort ? "> " : ""}${words.number(nodes)}`}</span>
      </button>
    );
  }

  return (
    <section class="card">
      <div class="row">
        <h2>{words.chartTitle}</h2>
        <button type="button" class={survey.isFinished ? "small far unseen" : "small far"} onClick={onToggle}>
          {survey.isCounting ? words.stop : words.goOn}
        </button>
      </div>
      <div class="chart" aria-busy={survey.isCounting}>
        {ladder.map(row)}
        {!ladder.includes(chosen) && row(chosen)}
        <div class="axis" aria-hidden="true">
          {["1", "10²", "10⁴", "10⁶", "10⁸"].map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
      </div>
      <p class="aside">{words.chartKey}</p>
    </section>
  );
}
