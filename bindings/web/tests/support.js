import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test as base, expect } from "@playwright/test";

export const ROOT = new URL("../../../", import.meta.url);
/** `PAGE` may name another build, to see which tests that fails. */
export const PAGE = new URL(process.env.PAGE ?? "target/web/tempter.html", ROOT).href;

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } };

export const linkTo = (puzzle) => `#puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;

export const openMaze = (side) => `S${`${".".repeat(side)}/`.repeat(side).slice(1, -2)}D`;

/** The first of these programs that is on PATH. */
export const installed = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const read = (path) => readFileSync(new URL(`tests/data/${path}`, ROOT));
export const list = (folder) => readdirSync(new URL(`tests/data/${folder}`, ROOT));

/** The sets that have counts and lengths. */
export const SETS = list("corpus").flatMap((name) => name.match(/.*(?=\.counts$)/) ?? []);

export function parse(input) {
  return Array.from(input.matchAll(/\d+ \d+ (\d+)\n((?:[.XSD]+\n)+)/g), ([text, steps, rows]) => ({
    text,
    maze: rows.trim().replaceAll("\n", "/"),
    steps: Number(steps),
  }));
}

export function corpus(set) {
  const [counts, lengths] = ["counts", "lengths"].map((kind) => `${read(`corpus/${set}.${kind}`)}`.split("\n"));
  return parse(`${read(`corpus/${set}.in`)}`).map((question, index) => ({
    ...question,
    count: Number(counts[index]),
    lengths: (lengths[index].match(/\d+/g) ?? []).map(Number),
  }));
}

/** About `count` items, evenly spread. */
export const some = (items, count) => items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

const SHIFTS = { U: [-1, 0], L: [0, -1], R: [0, 1], D: [1, 0] };

export function locate(maze, mark) {
  const width = maze.split("/")[0].length + 1;
  return [Math.floor(maze.indexOf(mark) / width), maze.indexOf(mark) % width];
}

export function isPath({ maze, steps }, moves) {
  const grid = maze.split("/").map((marks) => [...marks]);
  let [row, column] = locate(maze, "S");
  for (const move of moves) {
    if (!/[S.]/.test(grid[row]?.[column] ?? "")) return false;
    grid[row][column] = "X";
    [row, column] = [row + SHIFTS[move][0], column + SHIFTS[move][1]];
  }
  return moves.length === steps && grid[row]?.[column] === "D";
}

/** Every path, by the textbook search. */
export function plainSearch({ maze, steps }) {
  const grid = maze.split("/").map((marks) => [...marks]);
  const paths = [];
  function visit(row, column, moves) {
    const mark = grid[row]?.[column] ?? "X";
    if (mark === "D" && moves.length === steps) paths.push(moves);
    if (mark === "X" || mark === "D" || moves.length === steps) return;
    grid[row][column] = "X";
    for (const [move, [down, right]] of Object.entries(SHIFTS)) visit(row + down, column + right, moves + move);
    grid[row][column] = mark;
  }
  visit(...locate(maze, "S"), "");
  return paths;
}

/** The textbook search with its parity rule, which stops at the first path. */
export function hasPath({ maze, steps }) {
  const [marks, width] = [[...maze], maze.split("/")[0].length + 1];
  const apart = [...locate(maze, "S"), ...locate(maze, "D")].reduce((sum, number) => sum + number);
  function visit(cell, left) {
    const mark = marks[cell];
    if (mark === "D") return left === 0;
    if ((mark !== "." && mark !== "S") || left === 0) return false;
    marks[cell] = "X";
    const isFound = [-width, -1, 1, width].some((shift) => visit(cell + shift, left - 1));
    marks[cell] = mark;
    return isFound;
  }
  return apart % 2 === steps % 2 && steps < maze.match(/[.SD]/g).length && visit(maze.indexOf("S"), steps);
}

export async function swipe(context, page, points) {
  const screen = await context.newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The page, opened from disk. A test fails if it throws, logs an error, or asks for anything else. */
export const test = base.extend({
  ui: async ({ page }, use) => {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on(
      "request",
      (request) => request.url().startsWith(PAGE) || request.url().startsWith("blob:") || troubles.push(request.url()),
    );
    const verdict = page.getByRole("status").first();
    const cell = ([row, column]) => page.locator(".board").getByLabel(`Row ${row + 1}, column ${column + 1}:`);
    async function centre(place) {
      const { x, y, width, height } = await cell(place).boundingBox();
      return [x + width / 2, y + height / 2];
    }
    await use({
      verdict,
      narration: page.locator(".narration"),
      cell,
      centre,
      button: (name) => page.getByRole("button", { name, exact: true }),
      async open(hash = "") {
        await page.goto(PAGE + hash);
        await page.locator("main").waitFor();
      },
      /** Drags the mouse through these places. Each may be a cell, or a point as `{ x, y }`. */
      async drag(...places) {
        for (const [index, place] of places.entries()) {
          await page.mouse.move(...("x" in place ? [place.x, place.y] : await centre(place)));
          if (index === 0) await page.mouse.down();
        }
        await page.mouse.up();
      },
      /** The maze that the board shows. */
      async maze() {
        const labels = await page.locator(".board button").evaluateAll((all) => all.map((one) => one.ariaLabel));
        const marks = { open: ".", wall: "X", start: "S", door: "D" };
        const text = labels.map((label) => (/column 1:/.test(label) ? "/" : "") + marks[label.match(/: (\w+)/)[1]]);
        return text.join("").slice(1);
      },
    });
    expect(troubles).toEqual([]);
  },
});

export { expect };
