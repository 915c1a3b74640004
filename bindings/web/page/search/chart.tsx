import type { JSX } from "preact";
import type { Rule } from "../../src/index.js";
import { usePage } from "../context.js";
import type { Run, Survey } from "./survey.js";

/** A search ends at 10⁸ nodes, so one scale serves every maze. */
const DECADES = 8;
/** The full solver is counted up to so many nodes. */
const SOLVER_CAP = 1_000_000;

interface Props {
  survey: Survey;
  onChoose(rules: readonly Rule[]): void;
}

/** The nodes that each set of rules needs, on a log scale. A row chooses its rules. */
export function Chart({ survey, onChoose }: Props): JSX.Element {
  const { words } = usePage();
  const { ladder, chosen, solverNodes } = survey;

  function bar(label: string, nodes: number, isShort: boolean): JSX.Element {
    return (
      <>
        <span>{label}</span>
        <span class="lane">
          <i class={isShort ? "short" : undefined} style={{ "--share": Math.log10(nodes) / DECADES }} />
        </span>
        <span class="count">{`${isShort ? "> " : ""}${words.number(nodes)}`}</span>
      </>
    );
  }

  function row(run: Run): JSX.Element {
    const { nodes, stage } = run.progress;
    const added = run.rules.at(-1);
    const label = ladder.includes(run) ? (added ? `+ ${words.rules[added].name}` : words.noRules) : words.yourRules;
    return (
      <button key={label} type="button" aria-pressed={run === chosen} onClick={() => onChoose(run.rules)}>
        {bar(label, nodes, stage === null || stage === "sweep")}
      </button>
    );
  }

  return (
    <section class="card costs">
      <h2>{words.chartTitle}</h2>
      <div class="chart" aria-busy={survey.isCounting}>
        {ladder.map(row)}
        {!ladder.includes(chosen) && row(chosen)}
        <div class="solver">{bar(words.fullSolver, solverNodes ?? SOLVER_CAP, solverNodes === null)}</div>
        <div aria-hidden="true">
          <span class="axis">
            {["1", "10²", "10⁴", "10⁶", "10⁸"].map((label) => (
              <span key={label}>{label}</span>
            ))}
          </span>
        </div>
      </div>
      <p class="aside">{words.chartKey}</p>
    </section>
  );
}
