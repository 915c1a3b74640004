import type { Cell, Cut, Fault, Judgement, Move, Refusal, Rule } from "../../src/index.js";
import type { Mark } from "../board/grid.js";
import type { Topic } from "../lessons.js";
import type { Part } from "../state/view.js";

const number = (value: number): string => value.toLocaleString("en");
const either = new Intl.ListFormat("en", { type: "disjunction" });
const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const remain = (steps: number): string => `${counted(steps, "step")} ${steps === 1 ? "is" : "are"} left`;

const TAKEN_OUT: Partial<Record<Rule, string>> = {
  reach: "are on no way to D",
  "dead ends": "are dead ends, or on no way to D",
  "cut cells": "are in pockets or dead ends, or on no way to D",
  "forced edges": "cannot be used beside the edges that a path must take",
};

function proof({ rule, obstacle, marked }: Cut, budget: string): string {
  switch (obstacle.kind) {
    case "parity":
      return obstacle.distance % 2
        ? `S and D are on different colours, so every path has an odd length, but ${budget}`
        : `S and D are on the same colour, so every path has an even length, but ${budget}`;
    case "distance":
      return `D is ${counted(obstacle.distance, "step")} away even with no walls, but ${budget}`;
    case "freeCells":
      return `each step enters a new cell and there are only ${counted(obstacle.free, "marked cell")}, but ${budget}`;
    case "walledOff":
      return "D is shut in with the marked cells, and no way leads there";
    case "longWay":
      return `the shortest way to D, marked, takes ${counted(obstacle.distance, "step")}, but ${budget}`;
    case "colour": {
      const needed = counted(obstacle.needed, obstacle.isDark ? "dark cell" : "light cell");
      const there = obstacle.left === 0 ? "none is" : `only ${obstacle.left} ${obstacle.left === 1 ? "is" : "are"}`;
      const lack = `${budget}, so the path needs ${needed} on its way, and ${there} free`;
      if (!TAKEN_OUT[rule]) return marked.length > 0 ? `${lack} (marked)` : lack;
      if (marked.length === 0) return `it drops no cell here, but it also counts the colours; ${lack}`;
      if (rule === "forced edges" && obstacle.left === 0) {
        return `${budget}, so the path needs all the dark cells or all the light ones, and cannot join them up`;
      }
      return `the marked cells ${TAKEN_OUT[rule]}; ${lack}`;
    }
    case "other":
      return `no path is possible when ${budget}`;
  }
}

const rules: Record<Rule, { name: string; says: string }> = {
  parity: {
    name: "Parity",
    says: "On a chessboard each step changes colour. So T is even if S and D have the same colour, and odd if not.",
  },
  distance: { name: "Distance", says: "The steps that are left must at least cover the rows and columns to D." },
  "free cells": { name: "Free cells", says: "Each step enters a new cell, so there must be T cells to enter." },
  "colour count": {
    name: "Colour count",
    says: "A path takes dark and light cells in turn, so there must be enough of each.",
  },
  reach: {
    name: "Reach",
    says: "Cells that are cut off from the path or from D do not count, and the way to D must go round the walls.",
  },
  "dead ends": {
    name: "Dead ends",
    says: "A path enters and leaves each cell, so a cell with one way in does not count.",
  },
  "cut cells": { name: "Cut cells", says: "A pocket that hangs on a single cell can be entered but never left." },
  "forced edges": {
    name: "Forced edges",
    says: "If every cell of one colour is needed, one with just two neighbours must join both. That may strand others.",
  },
};

const lessons: Record<Topic, { title: string; text: string }> = {
  explosion: {
    title: "Plain search explodes",
    text: "Depth-first search tries a step, goes on from there, and steps back when it is stuck. This small board has no path of 35 steps, and the search learns that only by trying every one: 17,207,595 nodes. A judge would say Time Limit Exceeded.",
  },
  parity: {
    title: "Parity: one look is enough",
    text: "Colour the same board as a chessboard, and every step changes colour. S and D have the same colour, so no path has an odd length, and the search ends at its first node. Switch parity off to see the difference.",
  },
  distance: {
    title: "Distance: turn back in time",
    text: "Here a path exists, so parity cannot help. But once D is farther away than the steps that are left, nothing beyond is worth trying. Watch the crosses: they take the search from 445 nodes to 18.",
  },
  freeCells: {
    title: "Free cells: count first",
    text: "Each step enters a new cell, and this maze has only 33 for 34 steps. Parity is right and D is near, so those two rules still leave 805,174 nodes. Counting the cells leaves one.",
  },
  copiedParity: {
    title: "A parity check that is wrong",
    text: "Many copied solutions print NO if `(sx+sy)%2 + (dx+dy)%2 != T%2`. On `2 2 2` `.D` `S.` that compares 1 + 1 with 0, though two steps reach D. A sound check is `(sx+sy+dx+dy+T)%2 != 0`.",
  },
  stronger: {
    title: "Beyond the classic rules",
    text: "Parity is right, D is near and there are cells to spare, so the three classic rules need 51,310 nodes to say NO. But a path that went into the bottom rows could never come out. The stronger rules look at shapes: they drop those cells, count again, and need one node.",
  },
};

const MARKS: Record<Mark, string> = { ".": "open", X: "wall", S: "start", D: "door" };

export const en = {
  tag: "en",
  language: "English",
  title: "Tempter of the Bone",
  problem: "Can you walk from S to the door D in exactly T steps, and never enter a cell twice?",
  cannotStart: "This browser is too old to run the solver.",
  lightTheme: "Light",
  darkTheme: "Dark",
  parts: { lessons: "Lessons", draw: "Draw", watch: "Watch", walk: "Walk", check: "Check" } as Record<Part, string>,
  number,

  board: "Maze",
  cell: ([row, column]: Cell, mark: Mark, step: number, note?: "marked" | "dropped"): string =>
    `Row ${row + 1}, column ${column + 1}: ${MARKS[mark]}${step ? `, step ${step}` : ""}${note ? `, ${note}` : ""}`,
  steps: "T, the number of steps",
  lengths: (lengths: string[]): string =>
    lengths.length > 0 ? `Lengths that work: ${lengths.join(", ")}` : "No length works.",
  paths: (paths: number, steps: number): string =>
    `${paths > 0 ? counted(paths, "path") : "No path"} of ${counted(steps, "step")}`,
  path: (moves: string): string => `Shown: \`${moves}\``,
  cut: (cut: Cut, steps: number, isRoot: boolean): string =>
    `${rules[cut.rule].name}: ${proof(cut, isRoot ? `T is ${number(steps)}` : remain(steps))}.${cut.dropped.length > 0 ? " Hatched cells were dropped earlier." : ""}`,
  onlySearch: "No simple rule proves it: only a search shows that every way fails.",
  heatKey: "Each number is the percentage of paths that visit the cell. Wider lines carry more paths.",

  drawTitle: "Draw a maze",
  drawHelp: "Click or drag to add and remove walls. Drag S and D, or press one and then its new place.",
  drawKeys: "Keys: arrows move, Space switches a wall, S and D place the ends.",
  rows: "Rows",
  columns: "Columns",
  randomMaze: "Random maze",
  clearWalls: "Clear walls",
  anotherPath: "Another path",
  heatMap: "Heat map",
  inputTitle: "Paste judge input",
  readCases: "Read cases",
  previousCase: "Previous case",
  nextCase: "Next case",
  caseOf: (shown: number | null, cases: number): string =>
    shown ? `Case ${number(shown)} of ${number(cases)}` : `${counted(cases, "case")} read`,
  inText: (line: number | null, column: number | null): string =>
    `Line ${line ?? 1}${column ? `, column ${column}` : ""}: `,
  inAddress: (key: string, column: number | null): string =>
    `In the address, ${column ? `character ${column} of ` : ""}“${key}”: `,
  fault: ({ message, cure }: Fault): string => `${message}${cure ? `; ${cure}` : ""}.`,

  lessons,
  nextLesson: "Next",
  firstLesson: "Again",
  otherMaze: "The maze or T has been changed, so the figures of this lesson no longer apply. Reset brings them back.",
  resetLesson: "Reset",

  rules,
  classicRules: "Classic rules",
  strongerRules: "Stronger rules",
  whatRulesSay: "What each rule says",
  play: "Play",
  pause: "Pause",
  stepBack: "Step back",
  stepForwards: "Step forwards",
  toStart: "To the start",
  toEnd: "To the end",
  speed: "Speed",
  perSecond: (events: number): string => `${events.toLocaleString("en", { notation: "compact" })} / s`,
  timeline: "Moment of the search",
  node: (node: number): string => `Node ${number(node)}`,
  searchStart: "The search starts at S, and tries up, left, right and down.",
  searchStep: (taken: number, left: number): string => `Step ${taken}; ${remain(left)}.`,
  searchBack: "Nothing more to try there, so the search steps back.",
  searchEnd: (isSwept: boolean, hasPath: boolean, nodes: number): string =>
    isSwept
      ? `The search gave up after ${counted(nodes, "node")}. The answer comes from another method.`
      : `${hasPath ? "A path is found" : "Every way has failed"} after ${counted(nodes, "node")}.`,
  chartTitle: "Nodes searched",
  chartKey: "A node is one position tried. Each grid line is ten times the last.",
  noRules: "No rules",
  yourRules: "Your rules",
  stop: "Stop",
  goOn: "Go on",

  walkTitle: "Walk it yourself",
  walkHelp: "Reach D with your last step. Tap or drag to the next cell, or use the arrows.",
  walkKeys: "Keys: arrows walk, Backspace undoes, H gives a hint.",
  moves: { U: "Up", D: "Down", L: "Left", R: "Right" } as Record<Move, string>,
  undo: "Undo",
  hint: "Hint",
  startAgain: "Start again",
  useSteps: (steps: number): string => `Use T = ${steps}`,
  stepsLeft: (steps: number): string => `${remain(steps)}.`,
  won: (steps: number): string => `You made it: D in exactly ${counted(steps, "step")}!`,
  tooEarly: (steps: number): string => `Too early: the door is still shut, and ${remain(steps)}.`,
  stuck: "You are stuck. Undo, or take a hint.",
  refusals: {
    OffBoard: "That is off the board.",
    Wall: "That is a wall.",
    Revisit: "You have been there already.",
    PastDoor: "A walk ends at the door.",
    TooLong: "No steps are left. Undo, or take a hint.",
  } as Record<Refusal, string>,
  hintMoves: (moves: string[]): string => `You can still make it: go ${either.format(moves).toLowerCase()}.`,
  hintUndo: (steps: number): string => `There is no way from here. Undo ${counted(steps, "step")}.`,
  hintHopeless: "No path has this many steps.",

  testTitle: (cases: number): string => `1. Run your program on these ${cases} cases`,
  testHelp: "Save them as `test.in`, and run `a.exe < test.in` in cmd, or `./a.out < test.in` on Linux and macOS.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "Selected: now copy it yourself.",
  download: "Download",
  outputTitle: "2. Paste what it prints",
  judge: "Judge it",
  verdicts: { AC: "Accepted", WA: "Wrong answer", PE: "Presentation error" } as Record<Judgement["verdict"], string>,
  accepted: "Every answer is right. These cases are light, so they do not test speed; `tempter stress` does.",
  presentation: "The answers are right. Print each on a line of its own, with no empty lines or leading blanks.",
  advice: (cause: { name: string; advice: string }): string => cause.advice,
  firstWrong: (position: number, expected: string, printed: string | null): string =>
    `Case ${position}: expected \`${expected}\`, but ${printed === null ? "the output has ended" : `found \`${printed}\``}.`,
  tooManyWords: (cases: number): string => `The ${cases} answers are right, but more text follows them.`,
  wrongMaze: (position: number): string => `The first wrong maze: case ${position}`,
  currentMaze: "The current maze. A wrong one will be drawn here.",
  openMaze: "Open in Draw",
};

export type Words = typeof en;
