// What is shown, as the end of an address: `#maze=S.X./..X./...D&t=5`, then `part`, `lesson` and `rules` where they
// matter; or `#puzzle=` and its stored form. People keep links, so every later release must read these.

import { type Case, type Fault, GaveUpError, type Rule, type Tempter, TempterError } from "../../src/index.js";
import { distance, locate } from "../board/grid.js";
import { LESSONS } from "../lessons.js";
import { caseOf, FRESH, lessonOf, PARTS, parseSteps, type Study, type Work, withMaze, withPuzzles } from "./work.js";

export class AddressFault extends Error {
  readonly key: string;
  readonly text: string;
  readonly fault: Fault;

  /** The value of `key` is `text`. */
  constructor(key: string, text: string, fault: Fault) {
    super(fault.message);
    [this.key, this.text, this.fault] = [key, text, fault];
  }
}

const slug = (rule: Rule): string => rule.replace(" ", "-");

export function writeAddress({ part, lesson, mazes, rules, shelf }: Work): string {
  const question = `#maze=${mazes.now.maze}&t=${mazes.now.steps}`;
  const listed = (rules: readonly Rule[]): string => `rules=${rules.map(slug).join() || "none"}`;
  const puzzle = shelf.puzzles[shelf.index];
  switch (part) {
    case "lessons":
      return `#maze=${lesson.maze}&t=${lesson.steps}&lesson=${lesson.index + 1}&${listed(lesson.rules)}`;
    case "draw":
      return question;
    case "watch":
      return `${question}&part=watch&${listed(rules)}`;
    case "walk":
      return `${question}&part=walk`;
    case "puzzles":
      return puzzle ? `#puzzle=${encodeURIComponent(JSON.stringify(puzzle))}` : "#part=puzzles";
    case "check":
      return "#part=check";
  }
}

/** The work after a link has been opened. Throws an AddressFault. */
export function opened(core: Tempter, work: Work, hash: string): Work {
  const fields = Array.from(new URLSearchParams(hash.slice(1)), ([key, text]) => [key.toLowerCase(), text] as const);
  const [lastKey, lastText] = fields.at(-1) ?? ["lesson", "1"];
  let firstFault: AddressFault | undefined;
  for (const text of endings(lastText)) {
    try {
      return { ...work, ...read(core, work, new Map([...fields, [lastKey, text]])) };
    } catch (error) {
      if (!(error instanceof AddressFault)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault;
}

/** `text` as it is, and then without what a sentence may have added to a link. A dot may also be a cell. */
function endings(text: string): string[] {
  const [bare = ""] = text.split(/[。，、；：！？）】》」”]/);
  const marks = /[.,;:!?)\]>'"\s]*$/.exec(bare.slice(-4))?.[0] ?? "";
  return [text, bare, ...Array.from(marks, (_, index) => bare.slice(0, -index - 1))];
}

function read(core: Tempter, work: Work, fields: Map<string, string>): Partial<Work> {
  /** The value of `key`, if it is there. `parse` gives nothing for a text that is not `expected`. */
  function field<T>(key: string, expected: string, parse: (text: string) => T | null | undefined): T | null {
    const text = fields.get(key)?.replace(/[\r\n]/g, "/");
    if (text === undefined) return null;
    try {
      return parse(text) ?? refuse(key, text, `expected ${expected}`);
    } catch (error) {
      throw error instanceof TempterError ? new AddressFault(key, text, error.fault) : error;
    }
  }

  const puzzle = field("puzzle", "a puzzle", (text) => {
    const { puzzles, fault } = core.readPuzzles(text);
    if (fault) throw new TempterError(fault);
    return puzzles[0];
  });
  if (puzzle) return { part: "puzzles", ...withPuzzles(work, [puzzle]) };

  const lesson = field("lesson", `a number from 1 to ${LESSONS.length}`, (text) =>
    LESSONS[Number(text) - 1] ? lessonOf(Number(text) - 1) : null,
  );
  const named = field("part", `one of ${PARTS.join(", ")}`, (text) => PARTS.find((name) => name === text));
  const part = named ?? (lesson ? "lessons" : "draw");
  const usual = lesson ?? (part === "lessons" ? lessonOf(0) : null);
  const maze = field("maze", "a maze", core.parse) ?? usual?.maze;
  const steps = field("t", "a whole number", parseSteps) ?? usual?.steps;
  const rules = field("rules", `none, or some of ${core.rules.map(slug).join()}`, (text) => {
    const names = new Set(text === "none" ? [] : text.split(","));
    const known = core.rules.filter((rule) => names.has(slug(rule)));
    return known.length === names.size ? known : null;
  });
  if (!maze) {
    return named && steps === undefined ? { part, rules: rules ?? work.rules } : refuse("maze", "", "it is missing");
  }
  const study: Study = { maze, steps: steps ?? someLength(core, maze), rules: rules ?? lesson?.rules ?? [] };
  if (part === "lessons") return { part, lesson: { ...study, index: lesson?.index ?? 0 } };
  return { part, ...withMaze(work, study), rules: rules || part === "watch" ? study.rules : work.rules };
}

/** The case of a whole link, or of a maze that stands alone, if `text` is either. */
export function loneCase(core: Tempter, text: string): Case | null {
  const link = /\bmaze=.*/.exec(text)?.[0] ?? `maze=${encodeURI(text.trim().replaceAll("\r\n", "\n"))}`;
  try {
    const { part, lesson, mazes } = opened(core, FRESH, `#${link}`);
    return caseOf(part === "lessons" ? lesson : mazes.now);
  } catch (error) {
    if (error instanceof AddressFault) return null;
    throw error;
  }
}

/** The longest that works, if one is known at once. */
function someLength(core: Tempter, maze: string): number {
  const straight = distance(locate(maze, "S") ?? [0, 0], locate(maze, "D") ?? [0, 0]);
  try {
    return core.lengths(maze).at(-1) ?? straight;
  } catch (error) {
    if (error instanceof GaveUpError) return straight;
    throw error;
  }
}

function refuse(key: string, text: string, message: string): never {
  throw new AddressFault(key, text, { message, cure: null, line: 1, column: null });
}
