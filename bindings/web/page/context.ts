import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Tempter } from "../src/index.js";
import type { View } from "./state/view.js";
import type { Words } from "./words/en.js";

/** What every component may use. */
export interface Page {
  core: Tempter;
  words: Words;
  view: View;
  change(changes: Partial<View>): void;
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("a component is outside the App");
  return page;
}
