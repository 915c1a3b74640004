// The work is kept twice: for this tab, so that a reload finds it whatever other tabs do; and for the next tab.
// Each field has its own key, so that a tab overwrites only what it has changed.

import { MOST_UNDONE } from "./versions.js";
import { FRESH, keyOf, latestLines, MOST_GAMES, type Work } from "./work.js";

type Shelf = "sessionStorage" | "localStorage";

const FIELDS = Object.keys(FRESH) as (keyof Work)[];

/** Returns false if the browser denies storage or has run out of it. The old value then stays. */
export function save(shelf: Shelf, name: string, text: string): boolean {
  try {
    window[shelf].setItem(`tempter-${name}`, text);
    return true;
  } catch {
    return false;
  }
}

export function recall(shelf: Shelf, name: string): string | null {
  try {
    return window[shelf].getItem(`tempter-${name}`);
  } catch {
    return null;
  }
}

function hasShapeOf(usual: unknown, value: unknown): boolean {
  if (Array.isArray(usual)) return Array.isArray(value);
  if (typeof usual !== "object" || !usual) return typeof value === typeof usual;
  return Object.entries(usual).every(([name, field]) => hasShapeOf(field, Object(value)[name]));
}

/** The field, from the first of the `shelves` that has it. */
function recalled<Name extends keyof Work>(name: Name, ...shelves: Shelf[]): Work[Name] {
  try {
    const value = JSON.parse(shelves.map((shelf) => recall(shelf, name)).find((text) => text) ?? "");
    return hasShapeOf(FRESH[name], value) ? value : FRESH[name];
  } catch {
    return FRESH[name];
  }
}

export function restore(): Work {
  const fields = FIELDS.map((name) => [name, recalled(name, "sessionStorage", "localStorage")] as const);
  for (const [name, value] of fields) save("sessionStorage", name, JSON.stringify(value));
  const work: Work = { ...FRESH, ...Object.fromEntries(fields) };
  return { ...work, mazes: { ...work.mazes, gesture: "" }, lines: withStoredLines(work.lines) };
}

/** The `lines`, with whatever other tabs have drawn since. */
export function withStoredLines(lines: Work["lines"]): Work["lines"] {
  return latestLines(recalled("lines", "localStorage"), lines);
}

/** Those of `theirs` that are not `known`, and then `ours`. */
function joined<T>(theirs: readonly T[], known: readonly T[], ours: readonly T[], key: (item: T) => string): T[] {
  const keys = new Set(known.map(key));
  return [...theirs.filter((item) => !keys.has(key(item))), ...ours];
}

/** The field for the next tab, with the mazes, puzzles or lines that other tabs have stored behind this one's. */
function shared(name: keyof Work, work: Work, before: Work): unknown {
  const { mazes, shelf, lines } = work;
  if (name === "lines") return withStoredLines(lines);
  if (name === "shelf") {
    const theirs = recalled(name, "localStorage").puzzles;
    const puzzles = joined(theirs, shelf.puzzles, shelf.puzzles, JSON.stringify).slice(-MOST_GAMES);
    return { puzzles, index: shelf.index + puzzles.length - shelf.puzzles.length };
  }
  if (name === "mazes") {
    const all = ({ past, now, future }: Work["mazes"]): Work["mazes"]["past"] => [...past, now, ...future];
    const known = [...all(mazes), ...all(before.mazes)];
    return {
      ...mazes,
      past: joined(all(recalled(name, "localStorage")), known, mazes.past, keyOf).slice(-MOST_UNDONE),
    };
  }
  return work[name];
}

/** The fields whose last change has not been stored. */
const unsaved = new Set<keyof Work>();

/** Stores what has changed since `before`, and returns whether all the work is now kept. */
export function store(work: Work, before: Work): boolean {
  for (const name of FIELDS.filter((name) => work[name] !== before[name] || unsaved.has(name))) {
    const isKeptHere = save("sessionStorage", name, JSON.stringify(work[name]));
    const isKept = save("localStorage", name, JSON.stringify(shared(name, work, before))) && isKeptHere;
    unsaved[isKept ? "delete" : "add"](name);
  }
  return unsaved.size === 0;
}
