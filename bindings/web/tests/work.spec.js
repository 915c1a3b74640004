// Nothing that a person has made is lost.

import { expect, PAGE, test } from "./support.js";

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
  const puzzle = (maze) => `#puzzle=${encodeURIComponent(JSON.stringify({ maze }))}`;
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
