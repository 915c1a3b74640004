import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Case, type Count, type Explanation, GaveUpError, type Tempter } from "../../src/index.js";
import { usePage } from "../context.js";
import { useStateFor } from "../state/hooks.js";
import { caseOf } from "../state/work.js";
import { type Job, type Method, perform, type Reply, send } from "./worker.js";

/** The page's own solver gives up after a few milliseconds. */
export const HASTY = { workLimit: 20_000 };

/** No work limit makes these quick. */
const SLOW: Method[] = ["makePuzzles", "gradePuzzle"];

/** A drag changes the question many times a second, and only the last is worth a worker. */
const PAUSE_MS = 100;

export interface Answer<T> {
  value?: T | undefined;
  /** With no value, whether one may still come. */
  isWaiting: boolean;
}

function hastily(core: Tempter, job: Job): Reply {
  try {
    return SLOW.includes(job[0]) ? null : perform(core, job);
  } catch (error) {
    if (error instanceof GaveUpError) return null;
    throw error;
  }
}

/** A call of the solver, if there are `args`. An easy one is answered at once, and any other by a worker. */
export function useAnswer<M extends Method>(
  method: M,
  args: Parameters<Tempter[M]> | null | undefined,
): Answer<ReturnType<Tempter[M]>> {
  const { core } = usePage();
  const key = JSON.stringify([method, args]);
  const quick = useMemo(() => args && hastily(core, [method, args]), [key]);
  const [late, setLate] = useStateFor<Reply | undefined>(key, undefined);
  useLayoutEffect(() => {
    if (!args || quick) return;
    let callOff = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      callOff = send([method, args], setLate);
    }, PAUSE_MS);
    return () => callOff();
  }, [key]);
  const reply = quick ?? late;
  return { value: reply?.value as ReturnType<Tempter[M]>, isWaiting: Boolean(args) && reply === undefined };
}

/** What is known of a maze and a T. */
export interface Facts {
  question: Case;
  why: Answer<Explanation>;
  /** It is asked only if there is a path. */
  paths: Answer<Count>;
  lengths: Answer<number[]>;
}

export function useFacts(given: Case): Facts {
  const question = caseOf(given);
  const why = useAnswer("explain", [question]);
  const paths = useAnswer("countPaths", why.value?.path && [question]);
  return { question, why, paths, lengths: useAnswer("lengths", [question.maze]) };
}
