import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tempter } from "../../src/index.js";
import { AddressFault, readAddress, writeAddress } from "./address.js";
import { lessonView, type View } from "./view.js";

/** Browsers ignore a page that changes its address much more often than this. */
const PAUSE_MS = 100;

interface State {
  view: View;
  /** Why the address is not shown. */
  fault: AddressFault | null;
  /** What the address still needs. Another part gets an entry in the history, so that Back returns to the maze. */
  pending: "replace" | "assign" | null;
}

/** The view, kept in step with the address. A faulty address leaves it as it was. */
export function useView(core: Tempter): State & { change(changes: Partial<View>): void } {
  function follow(view: View): State {
    try {
      return { view: readAddress(core, location.hash), fault: null, pending: null };
    } catch (error) {
      if (error instanceof AddressFault) return { view, fault: error, pending: null };
      throw error;
    }
  }

  const [state, setState] = useState(() => follow(lessonView(0)));
  const written = useRef({ hash: location.hash, time: -PAUSE_MS });

  useLayoutEffect(() => {
    function onChange(): void {
      if (location.hash === written.current.hash) return;
      written.current.hash = location.hash;
      setState(({ view }) => follow(view));
    }
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);

  useLayoutEffect(() => {
    const { view, pending } = state;
    if (!pending) return;
    const write = (): void => {
      written.current = { hash: writeAddress(view), time: performance.now() };
      location[pending](written.current.hash);
    };
    const wait = written.current.time + PAUSE_MS - performance.now();
    if (wait <= 0 || pending === "assign") return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [state]);

  function change(changes: Partial<View>): void {
    setState(({ view }) => {
      const next = { ...view, ...changes };
      return { view: next, fault: null, pending: next.part === view.part ? "replace" : "assign" };
    });
  }

  return { ...state, change };
}
