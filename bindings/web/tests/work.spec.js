// Nothing that a person has made is lost.

import { readFileSync } from "node:fs";
import { expect, linkTo, openMaze, PAGE, test } from "./support.js";

const SHARED = "#maze=S.X./..X./...D&t=5";

test("a drawn maze outlives the lessons, Back and Forward", async ({ page, ui }) => {
  await ui.open(SHARED);
  await ui.cell([0, 2]).click();
  await ui.button("Lessons").click();
  await ui.button("Next").click();
  await expect(page).toHaveURL(/lesson=2/);
  await ui.button("Draw").click();
  await expect.poll(ui.maze).toBe("S.../..X./...D");
  await ui.cell([1, 2]).click();
  await page.goBack();
  await expect(page.locator("[aria-current=step]")).toHaveText("2");
  await page.goBack();
  await expect.poll(ui.maze).toBe("S.../..../...D");
  await page.goForward();
  await ui.button("Draw").click();
  await expect.poll(ui.maze).toBe("S.../..../...D");
});

test("Back returns to the link before, and Undo to the maze that a link has replaced", async ({ page, ui }) => {
  await ui.open(SHARED);
  await ui.open("#maze=S.D&t=2");
  await ui.button("Undo").click();
  await expect.poll(ui.maze).toBe("S.X./..X./...D");
  await ui.open("#maze=SD&t=1");
  await ui.open("#maze=DS&t=1");
  await page.goBack();
  await expect.poll(ui.maze).toBe("SD");
});

test("each kind of edit is undone in one step, and redone", async ({ page, ui }) => {
  await ui.open(SHARED);
  async function readTwoCases() {
    await ui.button("Use the sample").click();
    await ui.button("Next case").click();
    await ui.button("Previous case").click();
  }
  for (const edit of [
    () => ui.button("Clear walls").click(),
    () => ui.button("Random maze").click(),
    () => page.getByLabel("Rows").selectOption("2"),
    () => ui.drag([1, 0], [2, 0], [2, 2]),
    readTwoCases,
  ]) {
    await edit();
    await expect.poll(ui.maze).not.toBe("S.X./..X./...D");
    const edited = await ui.maze();
    await ui.button("Undo").click();
    await ui.button("Redo").click();
    await expect.poll(ui.maze).toBe(edited);
    await page.keyboard.press("Control+z");
    await expect.poll(ui.maze).toBe("S.X./..X./...D");
    await expect(ui.verdict).toHaveText(/^YES 3 paths of 5 steps/);
  }
});

test("a press on the board of Watch or of a lesson changes nothing", async ({ page, ui }) => {
  for (const hash of [`${SHARED}&part=watch`, "#lesson=2"]) {
    await ui.open(hash);
    const before = await ui.maze();
    await page.mouse.click(...(await ui.centre([1, 1])));
    await ui.drag([1, 0], [1, 1]);
    expect(await ui.maze()).toBe(before);
  }
});

test("a reload keeps the walk, the texts, the rules and the undoing", async ({ page, ui }) => {
  await ui.open(SHARED);
  await ui.cell([0, 2]).click();
  await page.locator("#input").fill("1 2 1");
  await page.getByRole("spinbutton").fill("7");
  await ui.button("Watch").click();
  await page.getByRole("checkbox", { name: "Dead ends" }).check();
  await expect(page).toHaveURL(/#maze=S\.\.\.\/\.\.X\.\/\.\.\.D&t=7&part=watch&rules=dead-ends$/);
  await ui.button("Check").click();
  await page.locator("#output").fill("YES");
  await ui.button("Walk").click();
  await ui.button("Down").click();
  await page.reload();
  await expect(ui.narration).toHaveText("6 steps are left.");
  await ui.button("Check").click();
  await expect(page.locator("#output")).toHaveValue("YES");
  await ui.button("Watch").click();
  await expect(page.locator(".chip:has(:checked)")).toHaveText("Dead ends");
  await ui.button("Draw").click();
  await expect(page.locator("#input")).toHaveValue("1 2 1");
  await ui.button("Undo").click({ clickCount: 2 });
  await expect.poll(ui.maze).toBe("S.X./..X./...D");
});

test("another tab starts from the work, and does not overwrite it", async ({ page, context, ui }) => {
  await ui.open(SHARED);
  await ui.cell([0, 2]).click();
  const other = await context.newPage();
  await other.goto(`${PAGE}#part=draw`);
  await expect(other).toHaveURL(/maze=S\.\.\.\/\.\.X/);
  await other.getByText("Clear walls").click();
  await page.reload();
  await expect.poll(ui.maze).toBe("S.../..X./...D");
});

test("what a closed tab has made is there for the next, whatever other tabs do", async ({ page, context, ui }) => {
  const puzzle = (maze) => linkTo({ maze });
  await ui.open(SHARED);
  const other = await context.newPage();
  await other.goto(`${PAGE}#maze=S.XD&t=3`);
  await expect(other.getByRole("status")).toHaveText(/^NO/);
  await other.goto(PAGE + puzzle("S.D"));
  await expect(other.getByText("Puzzle 1 of 1")).toBeVisible();
  await other.close();
  await ui.cell([0, 2]).click();
  await ui.open(puzzle("SD"));
  await expect(page.getByText("Puzzle 1 of 1")).toBeVisible();
  const next = await context.newPage();
  await next.goto(`${PAGE}#part=puzzles`);
  await expect(next.getByText("Puzzle 2 of 2")).toBeVisible();
  await next.getByRole("button", { name: "Draw" }).click();
  await next.getByLabel("Undo").click({ clickCount: 3 });
  await expect(next).toHaveURL(/maze=S\.XD/);
});

test("storage that is spoilt or denied does no harm", async ({ page, ui }) => {
  await ui.open("#part=draw");
  await page.evaluate(() => {
    for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, key.length % 2 ? "{}" : "{");
  });
  await page.reload();
  await expect(ui.verdict).toHaveText(/^YES/);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => JSON.parse("") });
  });
  await ui.open(SHARED);
  await page.reload();
  await ui.cell([0, 2]).click();
  await expect(page).toHaveURL(/maze=S\.\.\.\//);
  await page.reload();
  await expect.poll(ui.maze).toBe("S.../..X./...D");
});

test("a move in one tab takes nothing from a line that another has drawn further", async ({ page, context, ui }) => {
  const link = linkTo({ maze: "S........D" });
  await ui.open(link);
  await page.keyboard.press("ArrowRight");
  const other = await context.newPage();
  await other.goto(PAGE + link);
  await expect(other.locator(".narration")).toHaveText("8 steps are left.");
  for (let step = 0; step < 5; step++) await other.keyboard.press("ArrowRight");
  await expect(other.locator(".narration")).toHaveText("3 steps are left.");
  await other.close();
  await ui.button("Walk").click();
  await ui.button("Down").click();
  const next = await context.newPage();
  await next.goto(PAGE + link);
  await expect(next.locator(".narration")).toHaveText("3 steps are left.");
});

test("a full storage keeps what it has, and the person is told until there is room", async ({ page, ui }) => {
  await ui.open(SHARED);
  await page.locator("#input").fill("kept");
  await page.evaluate(() => {
    for (let size = 1 << 23, name = 0; size > 0; ) {
      try {
        localStorage.setItem(`other-${name++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.locator("#input").fill("lost".repeat(100));
  expect(await page.evaluate(() => localStorage["tempter-input"])).toContain("kept");
  await expect(page.getByRole("alert")).toContainText("not being kept");
  await page.evaluate(() => localStorage.clear());
  await ui.cell([0, 2]).click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await page.evaluate(() => localStorage["tempter-input"])).toContain("lost");
});

test("each paste is one Undo", async ({ page, ui }) => {
  await ui.open(SHARED);
  for (const text of ["1 2 1\nSD", "1 3 2\nS.D"]) {
    await page.locator("#input").fill(text);
    await page.locator(".card:has(#input) .primary").click();
  }
  await ui.button("Undo").click();
  await expect.poll(ui.maze).toBe("SD");
});

test("a reload keeps the last edit, although the browser has an older address and has lost its state", async ({
  page,
  ui,
}) => {
  await ui.open(SHARED);
  const field = page.getByRole("spinbutton");
  await field.fill("7");
  await expect(page).toHaveURL(/t=7$/);
  await page.evaluate((older) => history.replaceState(null, "", older), SHARED);
  await page.reload();
  await expect(field).toHaveValue("7");
  await expect(page).toHaveURL(/t=7$/);
});

test("each number that is typed for T is one Undo, across a reload too", async ({ page, ui }) => {
  await ui.open(SHARED);
  const field = page.getByRole("spinbutton");
  await field.fill("7");
  await page.reload();
  await field.fill("9");
  await field.selectText();
  await page.keyboard.type("11");
  for (const steps of ["9", "7", "5"]) {
    await ui.button("Undo").click();
    await expect(field).toHaveValue(steps);
  }
});

test("12 typed in the closed list of Rows keeps the walls", async ({ page, ui }) => {
  await ui.open(`#maze=${openMaze(3).replace("/...", "/.X.")}&t=4`);
  await page.getByLabel("Rows").focus();
  // Some browsers take the 1 for one row, and some for ten.
  await page.keyboard.press("Home");
  await page.keyboard.type("12");
  await expect.poll(ui.maze).toBe(`S../.X./..D${"/...".repeat(9)}`);
});

test("work that was stored in format 3 opens whole", async ({ page, ui }) => {
  const stored = JSON.parse(readFileSync(new URL("stored-3.json", import.meta.url), "utf8"));
  await page.addInitScript((all) => Object.assign(localStorage, all), stored);
  await ui.open("#part=puzzles");
  await expect(page.locator(".goal")).toHaveText(/^Zip, 3×3/);
  await expect(ui.narration).toHaveText("5 steps are left.");
  await expect(page.getByLabel("Kind")).toHaveValue("numbrix");
  await expect(page.locator("#puzzle")).toHaveValue("1 . 2\n. . .\n3 . 4");
  await ui.button("Previous puzzle").click();
  await expect(ui.narration).toHaveText("2 steps are left.");
  await ui.button("Walk").click();
  await expect(ui.narration).toHaveText("6 steps are left.");
  await ui.button("Redo").click();
  await expect(ui.narration).toHaveText("5 steps are left.");
  await ui.button("Check").click();
  await expect(page.locator("#output")).toHaveValue("YES");
  await ui.button("Watch").click();
  await expect(page.locator(".chip:has(:checked)")).toHaveText("Dead ends");
  await ui.button("Lessons").click();
  await expect(page.locator("[aria-current=step]")).toHaveText("3");
  await ui.button("Draw").click();
  await expect(page.locator("#input")).toHaveValue("1 2 1");
  await expect.poll(ui.maze).toBe("S.../..X./...D");
  await ui.button("Undo").click({ clickCount: 2 });
  await expect.poll(ui.maze).toBe("S.X./..X./...D");
});
