// The numbers in each reason are those that a reader can count in its picture.

import { load } from "../dist/index.js";
import { corpus, expect, some, test } from "./support.js";

const RULES = (await load()).rules.map((rule) => rule.replaceAll(" ", "-"));

/** Runs in the page: steps through the search, and gives the words and the cells of each cut. */
async function collect(most) {
  const [cuts, next] = [[], document.querySelector(".transport .R")];
  for (let count = 0; count < most && next.getAttribute("aria-disabled") !== "true"; count++) {
    next.click();
    await new Promise((done) => queueMicrotask(done));
    const words = document.querySelector(".narration.cut")?.textContent;
    if (words) cuts.push([words, Array.from(document.querySelectorAll(".board button"), (cell) => cell.ariaLabel)]);
  }
  return cuts;
}

function cellOf(label) {
  const [row, column] = label.match(/\d+/g).map(Number);
  const step = label.includes("start") ? 0 : Number(label.match(/step (\d+)/)?.[1] ?? -1);
  const [isMarked, isDoor] = ["marked", "door"].map((word) => label.includes(word));
  return { row, column, step, isMarked, isDoor, isFree: step < 0 && /open/.test(label) && !/dropped/.test(label) };
}

/** The kind of the reason, the numbers that it says, and those of the picture. */
function compared(words, cells, steps) {
  const apart = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
  const head = cells.reduce((a, b) => (a.step > b.step ? a : b));
  const [door, marked] = [cells.find((it) => it.isDoor), cells.filter((it) => it.isMarked)];
  const said = (pattern) => Number(words.match(pattern)?.[1] ?? 0);
  const left = steps - head.step;
  const isOf = (colour) => (cell) => (cell.row + cell.column) % 2 === Number(colour === "light");
  const needs = (colour) => Math.floor((left - Number(isOf(colour)(head))) / 2);
  const free = (colour) => cells.filter((it) => it.isFree && isOf(colour)(it));
  if (/\d/.test(words)) expect(said(/(?:T is |(?=\d+ steps? \w+ left))(\d+)/), words).toBe(left);

  if (/^Parity/.test(words)) return ["parity", /different/.test(words), apart(head, door) % 2 === 1];
  if (/^Distance/.test(words)) return ["distance", said(/D is (\d+)/), apart(head, door)];
  if (/^Free/.test(words)) return ["free", said(/only (\d+)/), marked.length];
  if (/shortest/.test(words)) return ["way", said(/takes (\d+)/), marked.length + 1];
  if (/D is shut in/.test(words)) return ["door shut in", [true, false], [door.isMarked, head.isMarked]];
  if (/shut in/.test(words)) return ["path shut in", [false, true], [door.isMarked, head.isMarked]];
  if (/no single path/.test(words)) {
    const tight = ["dark", "light"].filter((colour) => marked.some(isOf(colour)));
    return [
      "unjoined",
      [said(/needs the (\d+)/) || 1, marked.length],
      [marked.length, tight.map(needs).reduce((a, b) => a + b)],
    ];
  }
  const [, colour] = words.match(/(dark|light) cell/);
  const counted = free(colour).filter((it) => it.isMarked === words.includes("(marked)"));
  return [words.split(":")[0], [said(/needs (\d+)/), said(/only (\d+)/)], [needs(colour), counted.length]];
}

test("every cut says what its picture shows", async ({ page, ui }) => {
  const drawn = [
    ["S./.D", 3],
    ["S./.D", 4],
    ["SXD/...", 2],
    ["SX../X..D", 4],
    ["S..X/..XD", 4],
  ];
  const questions = [
    [".X../..D./..S.", 7],
    ...some(corpus("tight-6x6"), 24).map(({ maze, steps }) => [maze, steps]),
    ...drawn,
  ];
  const sets = [RULES, ...RULES.slice(3).map((rule) => [rule]), RULES.slice(0, 3)];
  const kinds = new Set();
  for (const [index, [maze, steps]] of questions.entries()) {
    for (const rules of [RULES, sets[index % sets.length]]) {
      await ui.open(`#maze=${maze}&t=${steps}&part=watch&rules=${rules}`);
      await expect.poll(ui.maze).toBe(maze);
      for (const [words, labels] of await page.evaluate(collect, 80)) {
        const [kind, said, shown] = compared(words, labels.map(cellOf), steps);
        expect(said, `${maze} ${steps} ${rules}: ${words}`).toEqual(shown);
        kinds.add(kind);
      }
    }
  }
  const proofs = ["parity", "distance", "free", "way", "door shut in", "path shut in", "unjoined"];
  expect([...kinds].sort()).toEqual(
    [...proofs, "Colour count", "Reach", "Dead ends", "Cut cells", "Forced edges"].sort(),
  );
});
