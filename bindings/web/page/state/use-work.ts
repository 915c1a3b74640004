import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tempter } from "../../src/index.js";
import { AddressFault, opened, writeAddress } from "./address.js";
import { recall, restore, store, withStoredLines } from "./storage.js";
import type { Work } from "./work.js";

/** Browsers ignore a page that changes its address much more often than this. */
const PAUSE_MS = 300;

interface State {
  work: Work;
  /** Why the address is not shown. */
  fault: AddressFault | null;
}

/** What the page has put in an entry of the browser's history. */
const entry = (): Pick<Work, "origin" | "part"> | null => history.state;

/**
 * Back, Forward and a reload change only the part, so they never bring back an older maze. Any other address is
 * opened on top of the work, and a faulty one leaves it as it was.
 */
function followed(core: Tempter, work: Work): State {
  const { origin = Math.random(), part = work.part } = entry() ?? {};
  if (origin === work.origin) return { work: { ...work, part }, fault: null };
  try {
    return { work: { ...opened(core, work, location.hash), origin }, fault: null };
  } catch (error) {
    if (error instanceof AddressFault) return { work, fault: error };
    throw error;
  }
}

/** Whether this tab has shown the page, and has then been reloaded. */
function isReloaded(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" && recall("sessionStorage", "origin") !== null;
}

/** Chromium loses an entry's state if it is written during a reload. The address is then an older one, and no link. */
function resumed(core: Tempter): { restored: Work; first: State } {
  const hasLostEntry = !entry() && isReloaded();
  const restored = restore();
  const first = followed(core, restored);
  return { restored, first: hasLostEntry ? { ...first, work: restored } : first };
}

/** The work, kept in step with the browser's storage, address and history. */
export function useWork(core: Tempter): State & { isKept: boolean; change(changes: Partial<Work>): void } {
  const [{ restored, first }] = useState(() => resumed(core));
  const [state, setState] = useState(first);
  const stored = useRef(restored);
  const written = useRef(-PAUSE_MS);
  const [isKept, setKept] = useState(true);

  useLayoutEffect(() => {
    function takeLines({ key }: StorageEvent): void {
      if (key !== "tempter-lines") return;
      setState((state) => {
        const lines = withStoredLines(state.work.lines);
        // They came from the store, and two tabs must not answer each other for ever.
        stored.current = { ...stored.current, lines };
        return { ...state, work: { ...state.work, lines } };
      });
    }
    addEventListener("storage", takeLines);
    return () => removeEventListener("storage", takeLines);
  }, []);

  useLayoutEffect(() => {
    const follow = (): void => setState(({ work }) => followed(core, work));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  useLayoutEffect(() => {
    const { work, fault } = state;
    const [{ origin, part }, address] = [work, writeAddress(work)];
    setKept(store(work, stored.current));
    stored.current = work;
    function write(how: "pushState" | "replaceState"): void {
      written.current = performance.now();
      history[how]({ origin, part }, "", address);
    }
    if (fault) return;
    if (entry()?.origin !== origin) return write("replaceState");
    if (entry()?.part !== part) return write("pushState");
    if (location.hash === address) return;
    const timer = setTimeout(write, written.current + PAUSE_MS - performance.now(), "replaceState");
    return () => clearTimeout(timer);
  }, [state]);

  return {
    ...state,
    isKept,
    change: (changes) => setState(({ work }) => ({ work: { ...work, ...changes }, fault: null })),
  };
}
