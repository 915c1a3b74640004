import type { Case, Rule } from "../src/index.js";

export type Topic = "explosion" | "parity" | "distance" | "freeCells" | "copiedParity" | "stronger";

export interface Lesson extends Case {
  topic: Topic;
  rules: Rule[];
}

export const CLASSIC: Rule[] = ["parity", "distance", "free cells"];

const OPEN = "S...../....../....../....../....../.....D";

export const LESSONS: [Lesson, ...Lesson[]] = [
  { topic: "explosion", maze: OPEN, steps: 35, rules: [] },
  { topic: "parity", maze: OPEN, steps: 35, rules: ["parity"] },
  { topic: "distance", maze: "....../....../S...../....../....../.....D", steps: 10, rules: ["parity", "distance"] },
  { topic: "freeCells", maze: "S...../..X.../....../...X../....../.....D", steps: 34, rules: CLASSIC },
  { topic: "copiedParity", maze: ".D/S.", steps: 2, rules: CLASSIC },
  {
    topic: "stronger",
    maze: "S....D/....../....../....../XX.XXX/......",
    steps: 25,
    rules: [...CLASSIC, "colour count", "reach", "dead ends"],
  },
];
