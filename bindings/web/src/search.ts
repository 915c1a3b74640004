import { TempterError } from "./error.js";
import { strict } from "./strict.js";
import type { Case, Frame, Progress, Rule, Search } from "./types.js";
import type { Module } from "./wasm.js";

/** The module keeps only the latest searches in memory, so each call says how to begin this one again. */
export function begin(call: Module["call"], handle: number, question: Case, rules: readonly Rule[]): Search {
  call({ explore: [[handle, question, rules], 0] });
  // The caller may go on to change the arguments.
  const search = [handle, { ...question }, [...rules]];
  let reached: number | null = 0;

  function ask<T extends { events: number }>(kind: string, events: number, isOnward: boolean): T {
    if (reached === null) throw new TempterError("the search has been closed");
    const isSum = isOnward && (Number.isSafeInteger(events) || typeof events === "bigint") && events >= 0;
    const goal = isSum ? Math.min(reached + Number(events), Number.MAX_SAFE_INTEGER) : events;
    const reply = call<T>({ [kind]: [search, goal] });
    reached = Math.max(reached, reply.events);
    return reply;
  }

  return strict({
    explore: (events) => ask<Progress>("explore", events, true),
    frame: (events) => ask<Frame>("frame", events, false),
    close() {
      reached = null;
      call({ close: handle });
    },
  });
}
