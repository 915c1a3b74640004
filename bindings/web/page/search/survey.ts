// Runs a search for each set of rules, a few milliseconds at a time, so that the page stays alive.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Progress, Rule, Search } from "../../src/index.js";
import { usePage } from "../context.js";
import { useEachFrame, useStateFor } from "../state/hooks.js";
import { caseOf, keyOf, type Study } from "../state/work.js";

/** The time for searching between two paints. */
const SLICE_MS = 10;
/** A search runs so many events between two looks at the clock. */
const EVENTS = 2048;

export interface Run {
  rules: readonly Rule[];
  search: Search;
  progress: Progress;
}

export interface Survey {
  /** No rules, and then one more in each. */
  ladder: Run[];
  /** That of the study's rules, which may be on the ladder. */
  chosen: Run;
  /** Those of the full solver, unless they are too many to count. */
  solverNodes: number | null;
  isFinished: boolean;
  isCounting: boolean;
  setStopped(isStopped: boolean): void;
}

function useRuns(study: Study, sets: (readonly Rule[])[]): Run[] {
  const { core } = usePage();
  const runs = useMemo(
    () =>
      sets.map((rules): Run => {
        const search = core.search(caseOf(study), rules);
        return { rules, search, progress: search.explore(EVENTS) };
      }),
    [keyOf(study), sets.join(";")],
  );
  useLayoutEffect(
    () => () => {
      for (const run of runs) run.search.close();
    },
    [runs],
  );
  return runs;
}

export function useSurvey(study: Study): Survey {
  const { core } = usePage();
  const ladder = useRuns(study, [[], ...core.rules.map((_, index) => core.rules.slice(0, index + 1))]);
  const rung = ladder.find((run) => run.rules.join() === study.rules.join());
  const extra = useRuns(study, rung ? [] : [study.rules]);
  const solverNodes = useMemo(() => core.solverNodes(caseOf(study)), [keyOf(study)]);
  const [isStopped, setStopped] = useStateFor(keyOf(study), false);
  const [, redraw] = useState({});

  const unfinished = (): Run[] => [...ladder, ...extra].filter((run) => run.progress.stage === null);
  const isFinished = unfinished().length === 0;
  const isCounting = !isFinished && !isStopped;
  useEachFrame(isCounting, () => {
    const deadline = performance.now() + SLICE_MS;
    while (performance.now() < deadline && unfinished().length > 0) {
      for (const run of unfinished()) run.progress = run.search.explore(EVENTS);
    }
    redraw({});
  });
  return { ladder, chosen: (rung ?? extra[0]) as Run, solverNodes, isFinished, isCounting, setStopped };
}
