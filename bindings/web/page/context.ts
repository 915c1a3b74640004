import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Tempter } from "../src/index.js";
import type { Work } from "./state/work.js";
import type { Words } from "./words/en.js";

/** What every component may use. */
export interface Page {
  /** It soon gives up on a hard question, so ask those through `useAnswer`. */
  core: Tempter;
  words: Words;
  work: Work;
  change(changes: Partial<Work>): void;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component is outside the App");
  return page;
}
