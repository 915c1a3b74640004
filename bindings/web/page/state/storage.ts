// The work is kept twice: for this tab, so that a reload finds it whatever other tabs do; and for the next tab.
// Each field has its own key, so that two tabs overwrite only what both have changed.

import { FRESH, type Work } from "./work.js";

type Shelf = "sessionStorage" | "localStorage";

const FIELDS = Object.keys(FRESH) as (keyof Work)[];

/** A browser may deny storage or run out of it, and then the value lasts until a reload. */
export function save(shelf: Shelf, name: string, text: string): void {
  try {
    window[shelf].removeItem(`tempter-${name}`);
    window[shelf].setItem(`tempter-${name}`, text);
  } catch {}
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

function restoredField(name: keyof Work): unknown {
  try {
    const value: unknown = JSON.parse(recall("sessionStorage", name) ?? recall("localStorage", name) ?? "");
    return hasShapeOf(FRESH[name], value) ? value : FRESH[name];
  } catch {
    return FRESH[name];
  }
}

export function restore(): Work {
  const fields = FIELDS.map((name) => [name, restoredField(name)] as const);
  for (const [name, value] of fields) save("sessionStorage", name, JSON.stringify(value));
  return { ...FRESH, ...Object.fromEntries(fields) };
}

export function store(work: Work, before: Work): void {
  for (const name of FIELDS.filter((name) => work[name] !== before[name])) {
    const text = JSON.stringify(work[name]);
    save("sessionStorage", name, text);
    save("localStorage", name, text);
  }
}
