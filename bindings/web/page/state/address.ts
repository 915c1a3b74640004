// A view as the end of an address: `#maze=S.X./..X./...D&t=5`, then `part`, `lesson` and `rules` where they matter.

import { type Fault, type Rule, type Tempter, TempterError } from "../../src/index.js";
import { LESSONS } from "../lessons.js";
import { lessonView, PARTS, parseSteps, type View } from "./view.js";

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

export function writeAddress({ maze, steps, part, lesson, rules }: View): string {
  const fields = [`maze=${maze}`, `t=${steps}`];
  if (part === "lessons") fields.push(`lesson=${lesson + 1}`);
  else if (part !== "draw") fields.push(`part=${part}`);
  if (part === "lessons" || part === "watch") fields.push(`rules=${rules.map(slug).join() || "none"}`);
  return `#${fields.join("&")}`;
}

/** Throws an AddressFault. */
export function readAddress(core: Tempter, hash: string): View {
  const fields = new URLSearchParams(hash.slice(1));
  if (hash.length <= 1) return lessonView(0);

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

  const lesson = field("lesson", `a number from 1 to ${LESSONS.length}`, (text) =>
    LESSONS[Number(text) - 1] ? lessonView(Number(text) - 1) : null,
  );
  const part = field("part", `one of ${PARTS.join(", ")}`, (text) => PARTS.find((name) => name === text));
  const usual = lesson ?? (part && !fields.has("maze") && !fields.has("t") ? lessonView(0) : null);
  const maze = field("maze", "a maze", core.parse) ?? usual?.maze ?? refuse("maze", "", "it is missing");
  const steps = field("t", "a whole number", parseSteps) ?? usual?.steps ?? refuse("t", "", "it is missing");
  const rules = field("rules", `none, or some of ${core.rules.map(slug).join()}`, (text) => {
    const names = new Set(text === "none" ? [] : text.split(","));
    const known = core.rules.filter((rule) => names.has(slug(rule)));
    return known.length === names.size ? known : null;
  });
  return {
    maze,
    steps,
    part: part ?? lesson?.part ?? "draw",
    lesson: lesson?.lesson ?? 0,
    rules: rules ?? lesson?.rules ?? [],
  };
}

function refuse(key: string, text: string, message: string): never {
  throw new AddressFault(key, text, { message, cure: null, line: 1, column: null });
}
