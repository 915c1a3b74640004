import type { Kind, Level, Move, PuzzleRefusal } from "../../src/index.js";
import type { Demand } from "../game/clues.js";
import { tell } from "./en-hints.js";
import { counted, remain } from "./en-numbers.js";

const moves: Record<Move, string> = { U: "Up", D: "Down", L: "Left", R: "Right" };

export const game = {
  help: "Press or drag to the next cell, or use the arrows. Press a cell of your line to go back to it.",
  keys: "Keys: arrows walk, Backspace undoes, H gives a hint, and Shift+H its step before.",
  hintSteps: "Step of the hint",
  moves,
  hintKey:
    "In a hint, a way is a side of a cell that the line could still cross. Green dashes must be drawn, a cross bars a way, a dot is a cell that is needed, and orange is only supposed. Marked cells are pink. A diamond is the cell to enter, or to return to.",
  hint: "Hint",
  startAgain: "Start again",
  chooseStart: "Choose the cell to start on: press it, or use the arrow keys and Enter.",
  stepsLeft: (steps: number): string => `${remain(steps)}.`,
  won: (steps: number): string => `You made it: D in exactly ${counted(steps, "step")}!`,
  solved: "You made it: the puzzle is solved!",
  tooEarly: (steps: number): string => `Too early: the path ends here, but ${remain(steps)}.`,
  stuck: "You are stuck. Undo, or take a hint.",
  refusals: {
    OffBoard: "That is off the board.",
    Wall: "That is a wall.",
    Revisit: "You have been there already.",
    PastDoor: "A walk ends at the door.",
    TooLong: "No steps are left. Undo, or take a hint.",
    ThinWall: "A thin wall is in the way.",
    OutOfOrder: "Another checkpoint comes before that one.",
    WrongCell: "That does not keep to the given numbers.",
    Jump: "That cell is not next to the end of your line.",
  } as Record<PuzzleRefusal, string>,
  tell,
  goBack: (steps: number): string => `There is no way from here. Undo ${counted(steps, "step")}.`,
  hopeless: "No path has this many steps.",
  unsolvable: "This puzzle has no solution.",
  hintShowsWhy: " Hint shows why.",
  thinking: "Looking for a hint…",
  noHint: "This position is too hard to find a hint for.",
};

const levels: Record<Level, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

const DEMANDS: Record<Demand, string> = {
  fromStart: "Start on S.",
  toDoor: "End on D.",
  fromAnywhere: "Start anywhere.",
  toAnywhere: "End anywhere.",
  fromFirst: "Start on the first.",
  steps: "Number its cells 1, 2, 3 and so on, to match those given.",
  order: "Pass the numbers in order.",
  toLast: "End on the last.",
  letters: "Pass the letters in order.",
  through: "Pass every ring.",
  thinWalls: "Cross no thick line.",
};

export const puzzles = {
  kind: "Kind",
  size: "Size",
  level: "Level",
  kinds: { steps: "Steps", zip: "Zip", numbrix: "Numbrix", fill: "Fill" } as Record<Kind, string>,
  levels,
  orderTitle: "For the next puzzle",
  name: (kind: string, rows: number, columns: number): string => `${kind}, ${rows}×${columns}.`,
  make: "New",
  making: "Wait…",
  notMade: "No puzzle could be made. Try again.",
  goal: (steps: number | undefined, demands: Demand[]): string =>
    [steps === undefined ? "Cover every cell with one line." : `Draw a line of exactly ${counted(steps, "step")}.`]
      .concat(
        demands.map((demand) => DEMANDS[demand]),
        "No diagonals, and no cell twice.",
      )
      .join(" "),
  verdicts: ["None", "Unique", "Several"] as [string, string, string],
  solutions(count: 0 | 1 | 2, level: Level | null | undefined): string {
    if (count !== 1) return count ? "Two solutions or more." : "No solution.";
    return `One solution.${level === undefined ? "" : ` ${level ? levels[level] : "Beyond hard"}.`}`;
  },
  place: (position: number, count: number): string => `Puzzle ${position} of ${count}`,
  previous: "Previous puzzle",
  next: "Next puzzle",
  showSolution: "Show solution",
  solutionShown: "This is a solution. Hide it to go on with your own line.",
  solutionsShown: "These are two solutions. The thin one parts from the thick one at the diamond.",
  gaveUpWithPath: "A solution was found, but the search for another gave up.",
  copyLink: "Copy link",
  pasteTitle: "Paste a puzzle",
  pasteHelp:
    'A grid of numbers with `.` for an empty cell and `X` for a wall, a Zip object from LinkedIn, or an object such as `{"maze": "S../..D"}`.',
  read: "Read puzzle",
  readAs: (kind: string): string => `Read as ${kind}`,
  readWithSize: "Read with this size",
  shape: (kind: string, rows: number, columns: number): string => `: ${kind}, ${rows}×${columns}`,
  mayBeCut:
    "A spreadsheet may have cut off empty last rows or columns. If the size is wrong, or there is no solution, give the size.",
  taken: (taken: number, all: number): string =>
    taken < all ? `The first ${taken} of ${counted(all, "puzzle")} read` : `${counted(all, "puzzle")} read`,
};
