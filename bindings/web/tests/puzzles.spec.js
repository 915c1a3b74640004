import { load } from "../dist/index.js";
import { expect, linkTo, PHONE, swipe, test } from "./support.js";

const core = await load();
const shown = (page) => JSON.parse(decodeURIComponent(page.url().split("#puzzle=")[1]));
const SOLVED = "You made it: the puzzle is solved!";

async function make(page, ui, kind, side, level) {
  await ui.open("#part=puzzles");
  await expect(page).toHaveURL(/#puzzle=/);
  const first = page.url();
  await page.getByLabel("Kind").selectOption(kind);
  await page.getByLabel("Size").selectOption(`${side}`);
  await page.getByLabel("Level").selectOption(level);
  await ui.button("New").click();
  await expect(page).not.toHaveURL(first);
  await expect(ui.verdict).toHaveText(new RegExp(`^Unique One solution\\. ${level}`, "i"));
  expect((await ui.maze()).split("/")).toHaveLength(side);
  return core.solvePuzzle(shown(page)).path;
}

async function paste(page, ui, text) {
  await page.getByLabel("Paste a puzzle").fill(text);
  await ui.button("Read puzzle").click();
}

for (const kind of ["steps", "zip", "numbrix", "fill"]) {
  test(`a hard ${kind} puzzle is made, and dragged to its end`, async ({ page, ui }) => {
    await ui.drag(...(await make(page, ui, kind, 7, "hard")));
    await expect(ui.narration).toHaveText(SOLVED);
  });

  test(`hints with their reasons lead the keyboard through an easy ${kind} puzzle`, async ({ page, ui }) => {
    const path = await make(page, ui, kind, 5, "easy");
    if (!shown(page).maze.includes("S")) await ui.cell(path[0]).press("Enter");
    for (const _ of path.slice(1)) {
      await page.keyboard.press("h");
      await expect(ui.narration).toHaveText(/^Go \w+: (there is no other choice|[\w ,]+ would \w.+)\.$/);
      const [, way] = (await ui.narration.textContent()).match(/^Go (\w+)/);
      await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    }
    await expect(ui.narration).toHaveText(SOLVED);
  });
}

test("the keyboard chooses a free start, and each rule refuses in its own words", async ({ page, ui }) => {
  const rules = {
    in_order: [
      [1, 0],
      [0, 2],
    ],
    at: { 4: [2, 1] },
    thin_walls: [
      [
        [0, 1],
        [1, 1],
      ],
    ],
    steps: 8,
  };
  await ui.open(linkTo({ maze: "..../..../....", ...rules }));
  await expect(ui.narration).toContainText("Choose the cell to start on");
  for (const [keys, words] of [
    [["ArrowDown", "ArrowRight", "Enter"], "8 steps are left."],
    [["ArrowDown"], "A thin wall is in the way."],
    [["ArrowRight"], "Another checkpoint comes before that one."],
    [["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight"], "That does not keep to the given numbers."],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(ui.narration).toHaveText(words);
  }
  await expect(ui.cell([0, 1])).toHaveAccessibleName(/thin wall below/);
});

test("a pasted puzzle is said to have one solution, several or none", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: "SD" }));
  for (const [text, verdict] of [
    ["1,,2\r\n,,\r\n3,,4\r\n", /^Unique/],
    ['{"maze": "S../.../..."}', /^Several/],
    ['{"gridSize": 2, "orderedSequence": [0, 3], "walls": []}', /^None/],
  ]) {
    await paste(page, ui, text);
    await expect(ui.verdict).toHaveText(verdict);
  }
  await paste(page, ui, "1 2 .\n. . .");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 1: these numbers may be");
  await ui.button("Read as Numbrix").click();
  await expect(ui.verdict).toHaveText(/^Unique/);
  await page.getByLabel("Show solution").check();
  await expect(ui.cell([1, 0])).toHaveAccessibleName(/step 5$/);
});

test("a link shares a puzzle, and no other puzzle or reload loses its line", async ({ page, context, browser, ui }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const path = await make(page, ui, "zip", 6, "medium");
  await ui.drag(...path.slice(0, 4));
  await ui.button("Copy link").click();
  const other = await browser.newPage();
  await other.goto(`${await page.evaluate(() => navigator.clipboard.readText())}。`);
  await expect(other.locator(".narration")).toHaveText("35 steps are left.");
  expect(shown(other)).toEqual(shown(page));
  await other.close();
  await paste(page, ui, '{"maze": "S.D"}');
  await page.reload();
  await ui.button("Previous puzzle").click();
  await expect(ui.narration).toHaveText("32 steps are left.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws a puzzle to its end", async ({ page, context, ui }) => {
    const points = [];
    for (const cell of await make(page, ui, "zip", 6, "easy")) points.push(await ui.centre(cell));
    await swipe(context, page, points);
    await expect(ui.narration).toHaveText(SOLVED);
  });
});

test("a grid with blank cells asks for its size, and says what was read", async ({ page, ui }) => {
  await ui.open("#part=puzzles");
  await page.locator("#puzzle").fill("1,3,\n,,\n,,2\n");
  await ui.button("Read puzzle").click();
  await expect(page.getByText("1 puzzle read: Zip, 3×3")).toBeVisible();
  await expect(page.getByText("A spreadsheet may have cut")).toBeVisible();
  await page.locator("#puzzle").fill("1,3,\n,,\n,,2\n,,\n");
  await ui.button("Read puzzle").click();
  await expect(page.getByRole("alert")).toContainText("blank cells do not show where the grid ends");
  await page.getByLabel("Rows").selectOption("5");
  await page.getByLabel("Columns").selectOption("4");
  await ui.button("Read with this size").click();
  await expect(page.getByText("1 puzzle read: Zip, 5×4")).toBeVisible();
});

test("the puzzle that is shown is named, with all its rules, and the lists are for the next", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: Array(9).fill(".".repeat(9)).join("/"), at: { 0: [0, 0], 80: [8, 8] } }));
  await expect(page.locator(".goal")).toHaveText(/^Numbrix, 9×9\./);
  await expect(page.locator(".card", { has: page.getByLabel("Kind") })).toContainText("For the next puzzle");
  await ui.open(linkTo({ maze: "S../..." }));
  await expect(page.locator(".goal")).toHaveText(/End anywhere.*diagonal.*twice/s);
  await expect(page.getByText("exactly T steps")).toBeHidden();
});

test("a number of three digits stays in its circle", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: Array(16).fill(".".repeat(16)).join("/"), at: { 0: [0, 0], 199: [12, 7] } }));
  const label = page.locator(".board g:has(> circle, > rect)", { hasText: /^200$/ }).last();
  const [text, circle] = await label.evaluate((it) =>
    ["text", "circle, rect"].map((tag) => it.querySelector(tag).getBBox().width),
  );
  expect(text).toBeLessThan(0.9 * circle);
});

test("two solutions are drawn together, and a slip is explained", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: "S./.." }));
  await page.getByLabel("Show solution").check();
  await expect(page.locator(".other-trail, .board .hint")).toHaveCount(2);
  await paste(page, ui, "1 . . .\n. . . .\n. . . 4");
  await ui.button("Hint").click();
  await expect(ui.narration).toContainText("3 steps after the marked one");
});

for (const [locale, going, ways] of [
  ["en", /\bgo (up|down|left|right)/i, ["up", "down", "left", "right"]],
  ["zh-CN", /(?:^|请|机会：)向(.)走/, [..."上下左右"]],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const level of ["medium", "hard"]) {
      test(`the words of the hints, a step for each press, finish a ${level} puzzle of each kind`, async ({
        page,
        ui,
      }) => {
        for (const kind of ["steps", "zip", "numbrix", "fill"]) {
          const [{ puzzle, solution }] = core.makePuzzles({ kind, level, rows: 6, columns: 6, seed: 3, count: 1 });
          await ui.open(linkTo(puzzle));
          if (!puzzle.maze.includes("S"))
            await page
              .locator(".board button")
              .nth(6 * solution[0][0] + solution[0][1])
              .click();
          const told = [];
          for (let moves = 1; moves < solution.length; ) {
            await page.keyboard.press("h");
            told.push(await page.locator(".narration:not([aria-busy=true])").textContent());
            const way = ways.indexOf(told.at(-1).match(going)?.[1]);
            if (way >= 0) await page.keyboard.press(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"][way]);
            moves += way >= 0 ? 1 : 0;
          }
          await expect(page.locator(".won")).toBeVisible();
          expect(told.length).toBeGreaterThan(solution.length);
          expect(told.join()).not.toMatch(locale === "en" ? /undefined|null/ : /[a-z]{2}/);
        }
      });
    }
  });
}

test("a wrong move marks the cell to go back to", async ({ page, ui }) => {
  await ui.open(
    linkTo({
      maze: "S../.../..D",
      in_order: [
        [0, 2],
        [2, 0],
      ],
    }),
  );
  await ui.drag([0, 0], [0, 1], [1, 1]);
  await ui.button("Hint").click();
  await expect(ui.narration).toContainText("Undo 1 step");
  const [{ x, y, width, height }, centre] = [await page.locator(".board .hint").boundingBox(), await ui.centre([0, 1])];
  expect(Math.hypot(x + width / 2 - centre[0], y + height / 2 - centre[1])).toBeLessThan(3);
});
