import type { CauseName, Cell, Count, Cut, Fact, Fault, Rule } from "../../src/index.js";
import type { Mark } from "../board/grid.js";
import type { Topic } from "../lessons.js";
import type { Part } from "../state/work.js";
import { game, puzzles } from "./en-games.js";
import { are, counted, number, remain } from "./en-numbers.js";

/** What a picture shows in a cell, for those who cannot see it. */
export type Note = "diamond" | "framed" | "marked" | "dropped" | "needed" | "wallRight" | "wallBelow";

const TAKEN_OUT: Partial<Record<Rule, string>> = {
  reach: "is on no way to D",
  "dead ends": "is a dead end, or on no way to D",
  "cut cells": "is in a pocket or a dead end, or on no way to D",
  "forced edges": "cannot be used beside the edges that a path must take",
};

function proof({ rule, obstacle, marked }: Cut, budget: string, isRoot: boolean): string {
  switch (obstacle.kind) {
    case "parity":
      return obstacle.distance % 2
        ? `S and D are on different colours, so every path has an odd length, but ${budget}`
        : `S and D are on the same colour, so every path has an even length, but ${budget}`;
    case "distance":
      return `D is ${counted(obstacle.distance, "step")} away even with no walls, but ${budget}`;
    case "freeCells":
      return `each step enters a new cell and there ${are(obstacle.free)} only ${counted(obstacle.free, "marked cell")}, but ${budget}`;
    case "walledOff":
      return obstacle.isDoor
        ? "D is shut in (marked), and no way leads there"
        : `${isRoot ? "S" : "the end of the path"} is shut in (marked), and no way leads out to D`;
    case "longWay":
      return `the shortest way to D, marked, takes ${counted(obstacle.distance, "step")}, but ${budget}`;
    case "colour": {
      const needed = counted(obstacle.needed, obstacle.isDark ? "dark cell" : "light cell");
      const there = obstacle.left === 0 ? "none is" : `only ${obstacle.left} ${are(obstacle.left)}`;
      const lack = `${budget}, so the path needs ${needed} on its way, and ${there} free`;
      if (!TAKEN_OUT[rule]) return marked.length > 0 ? `${lack} (marked)` : lack;
      if (marked.length === 0) return `it drops no cell here, but it also counts the colours; ${lack}`;
      return `${marked.length > 1 ? "each" : "the"} marked cell ${TAKEN_OUT[rule]}; ${lack}`;
    }
    case "unjoined":
      return `${budget}, so the path needs ${obstacle.needed === 1 ? "the marked cell" : `the ${obstacle.needed} marked cells`}, and the edges that this forces make no single path`;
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

const NOTES: Record<Note, string> = {
  diamond: "diamond",
  framed: "framed",
  marked: "marked",
  dropped: "dropped",
  needed: "on the way",
  wallRight: "thin wall to the right",
  wallBelow: "thin wall below",
};

export const en = {
  tag: "en",
  language: "English",
  title: "Tempter of the Bone",
  problem: "Can you walk from S to the door D in exactly T steps, and never enter a cell twice?",
  lightTheme: "Light",
  darkTheme: "Dark",
  parts: {
    lessons: "Lessons",
    draw: "Draw",
    watch: "Watch",
    walk: "Walk",
    puzzles: "Puzzles",
    check: "Check",
  } as Record<Part, string>,
  number,

  board: "Maze",
  cell: ([row, column]: Cell, mark: Mark, label: string | undefined, step: number, notes: Note[]): string =>
    [`Row ${row + 1}, column ${column + 1}: ${MARKS[mark]}`, label && `clue ${label}`, step && `step ${step}`]
      .concat(notes.map((note) => NOTES[note]))
      .filter(Boolean)
      .join(", "),
  steps: "T, the number of steps",
  lengths: (lengths: string[]): string =>
    lengths.length > 0 ? `Lengths that work: ${lengths.join(", ")}` : "No length works.",
  noLengths: (isWaiting: boolean): string =>
    isWaiting ? "Finding the lengths that work…" : "The lengths that work are too hard to find here.",
  notKept:
    "Your work is not being kept: the browser’s storage is full or switched off. Copy what you need before you leave.",
  unknown: "UNKNOWN",
  working: "Working it out…",
  gaveUp: "The search gave up.",
  gaveUpHelp: "That is not a NO. The command `tempter solve` can search for longer.",
  uncounted: (steps: number, isWaiting: boolean): string =>
    `A path of ${counted(steps, "step")}; ${isWaiting ? "counting them all…" : "counting them all is too hard here."}`,
  tooManyToDraw: "This maze is too hard for a heat map or a random path.",
  undo: "Undo",
  redo: "Redo",
  paths: (paths: Count, steps: number): string =>
    `${paths > 0 ? counted(paths, "path") : "No path"} of ${counted(steps, "step")}`,
  path: (moves: string): string => `Shown: \`${moves}\``,
  cut: (cut: Cut, steps: number, isRoot: boolean): string =>
    `${rules[cut.rule].name}: ${proof(cut, isRoot ? `T is ${number(steps)}` : remain(steps), isRoot)}.${cut.dropped.length > 0 ? " Hatched cells were dropped earlier." : ""}`,
  onlySearch: "No simple rule proves it: only a search shows that every way fails.",
  heatKey: "Each number is the percentage of paths that visit the cell. Wider lines carry more paths.",

  drawTitle: "Draw a maze",
  drawHelp:
    "Press a cell, or drag with a mouse, to add and remove walls. Drag S and D, or press one and then its new place. A path is written with U, D, L and R, for up, down, left and right.",
  drawKeys: "Keys: arrows move, Space switches a wall, S and D place the ends, Ctrl+Z undoes.",
  rows: "Rows",
  columns: "Columns",
  randomMaze: "Random maze",
  clearWalls: "Clear walls",
  anotherPath: "Another path",
  heatMap: "Heat map",
  inputTitle: "Paste judge input",
  readCases: "Read cases",
  useSample: "Use the sample",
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
  copiedCheck: (sum: string, saysNo: boolean): string =>
    saysNo ? `is what the copied check prints: ${sum}.` : `The copied check lets the search run: ${sum}.`,

  watchHelp: "This is the search of your own maze.",
  tooWideToWatch: "A search can be watched on a board of up to 8×8. Make this one smaller in Draw.",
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
  missesDoor: " The last step must enter D, and D is not next to this cell.",
  searchBack: (wasLast: boolean): string =>
    `${wasLast ? "The last step could not be D from there" : "Nothing more to try there"}, so the search steps back.`,
  searchEnd: (isSwept: boolean, hasPath: boolean, nodes: number): string =>
    isSwept
      ? `The search gave up after ${counted(nodes, "node")}. The answer comes from another method.`
      : `${hasPath ? "A path is found" : "Every way has failed"} after ${counted(nodes, "node")}.`,
  chartTitle: "Nodes searched",
  chartKey:
    "A node is one position tried. Each grid line is ten times the last. Each row with a + adds a rule to those above. The full solver has every rule, and also chooses which end to extend, and which way first.",
  noRules: "No rules",
  yourRules: "Your rules",
  fullSolver: "Full solver",
  stop: "Stop",
  stopHelp: "The counting of nodes for the chart",
  goOn: "Go on",

  walkTitle: "Walk it yourself",
  walkHelp: "Reach D with your last step.",
  useSteps: (steps: number): string => `Use T = ${steps}`,
  game,
  puzzles,

  testTitle: (cases: number): string => `1. Run your program on these ${cases} cases`,
  testHelp:
    "Save them as `test.in`, and run `a.exe < test.in > out.txt` in cmd, `gc test.in | ./a.exe > out.txt` in PowerShell, or `./a.out < test.in > out.txt` elsewhere.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "Selected: now copy it yourself.",
  download: "Download",
  outputTitle: "2. Give its output",
  chooseOutput: "Choose out.txt",
  dropOutput: "Or drop the file on this page.",
  judgedFile: (name: string): string => `${name} is judged as a judge would.`,
  fileFaults: {
    tooLarge: "The file has over 1 MB, far more than the answers. Does the program stop at 0 0 0?",
    notText: "The file is not text in UTF-8, or in UTF-16 with a byte order mark. Is it the output?",
    unreadable: "The file cannot be read. Choose it again.",
  },
  pasteOutput: "Or paste it. A whole console shows a wrong answer, but cannot get AC.",
  notJudged: "The verdict will appear here, with the first maze that is answered wrongly.",
  judge: "Judge it",
  verdicts: { AC: "Accepted", WA: "Wrong answer", PE: "Presentation error" },
  noVerdict: "No verdict",
  accepted: "Every answer is right. These cases are light, so they do not test speed; `tempter stress` does.",
  presentation: "The answers are right. Print each on a line of its own, with no empty lines or leading blanks.",
  rightAnswers: "The answers are right. A judge refuses any other line, even an empty one, if the program printed it.",
  answerCount: (answers: number, cases: number): string =>
    `The text has ${counted(answers, "answer")} on lines of their own, for ${cases} cases, so no maze is blamed.`,
  hasInput: "The text also has lines of the input, which the program must not print.",
  useAFile: "A console does not show who printed a line. For a verdict, send the output to `out.txt` and choose that.",
  otherLines: (quoted: number, all: number): string =>
    quoted < all ? `The first ${quoted} of ${counted(all, "other line")}:` : `${counted(all, "other line")}:`,
  advice: (cause: { name: CauseName; advice: string }): string => cause.advice,
  facts: (facts: Fact[]): string => `No known mistake fits. On these cases: ${facts.map((it) => it.text).join("; ")}.`,
  supposedWalk: (moves: string): string =>
    `Your program must have taken the walk that is drawn, \`${moves}\`, of ${counted(moves.length, "step")}.`,
  firstWrong: (position: number, expected: string, printed: string): string =>
    `Case ${position}: expected \`${expected}\`, but found \`${printed}\`.`,
  wordCount: (printed: number, cases: number): string =>
    `The output has ${counted(printed, "word")} for ${cases} cases, so no maze is blamed.`,
  openMaze: "Open in Draw",
};

export type Words = typeof en;
