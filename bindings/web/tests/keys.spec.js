// Which control has a key, and what Undo does to a line.

import { expect, linkTo, openMaze, test } from "./support.js";

const WALK = `#maze=${openMaze(5)}&t=12&part=walk`;

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("Ctrl+Z undoes a change of Rows while that list has the focus", async ({ page, ui }) => {
  await ui.open("#maze=S.X./..X./...D&t=5");
  await page.getByLabel("Rows").focus();
  await press(page, "ArrowDown");
  await expect.poll(ui.maze).toHaveLength(19);
  await press(page, "Control+z");
  await expect.poll(ui.maze).toBe("S.X./..X./...D");
});

test("no key changes the line while the solution hides it", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: "S..D" }));
  await press(page, "ArrowRight", "ArrowRight");
  await page.getByLabel("Show solution").check();
  await page.locator("main").focus();
  await press(page, "Control+z", "Backspace");
  await page.getByLabel("Show solution").uncheck();
  await expect(ui.narration).toHaveText("1 step is left.");
});

test("once the arrows walk after T was typed, H and Backspace are the game's too", async ({ page, ui }) => {
  await ui.open(WALK);
  await page.getByRole("spinbutton").fill("10");
  await press(page, "ArrowDown", "ArrowDown", "Backspace");
  await expect(ui.narration).toHaveText("9 steps are left.");
  await page.getByRole("spinbutton").fill("12");
  await press(page, "h");
  await expect(ui.narration).toHaveText(/go /i);
});

test("Space does not cut the line back to a cell that was clicked", async ({ page, ui }) => {
  await ui.open(WALK);
  await ui.cell([1, 0]).click();
  await press(page, "ArrowDown", "ArrowDown", "Space");
  await expect(ui.narration).toHaveText("9 steps are left.");
});

test("Undo shortens the line after a click back along it, whatever T is", async ({ page, ui }) => {
  await ui.open(WALK);
  await ui.drag([0, 0], [0, 4], [3, 4]);
  await ui.cell([0, 4]).click();
  await ui.button("Undo").click();
  await expect(ui.narration).toHaveText("9 steps are left.");
  await ui.cell([0, 1]).click();
  await ui.button("Redo").click();
  await expect(ui.narration).toHaveText("9 steps are left.");
  await page.getByRole("spinbutton").fill("2");
  await ui.button("Undo").click();
  await expect(page.locator(".step")).toHaveCount(1);
});

test("Space does not press a button that was clicked before the arrows", async ({ page, ui }) => {
  await ui.open(WALK);
  await ui.button("Down").click();
  await ui.button("Start again").click();
  await press(page, "ArrowDown", "ArrowDown", "Space");
  await expect(ui.narration).toHaveText("10 steps are left.");
  await ui.open("#maze=S.X/..D&t=3");
  await ui.button("Clear walls").click();
  await press(page, "ArrowRight", "ArrowRight", "Space");
  await expect.poll(ui.maze).toBe("SX./..D");
});

test("a list lets go of the keys once the pointer has chosen in it", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: "S/./D" }));
  await page.getByLabel("Size").focus();
  await page.getByLabel("Size").dispatchEvent("pointerdown");
  await page.getByLabel("Size").selectOption("7");
  await press(page, "ArrowDown");
  await expect(ui.narration).toHaveText("1 step is left.");
});

test("the steps of a hint can be gone through in any order", async ({ page, ui }) => {
  await ui.open(linkTo({ maze: "....../.S..../.X.X../..X..X/X...../XX...." }));
  await press(page, "h");
  await expect(ui.narration).toHaveText(/^1 of /);
  await press(page, "Shift+H");
  await expect(ui.narration).toHaveText(/^(\d+) of \1\..* Go \w+\.$/);
  await expect(page.locator(".fact text")).toHaveCSS(
    "fill",
    await page
      .locator(".fact")
      .last()
      .evaluate((it) => getComputedStyle(it).fill),
  );
  await page.getByLabel("Step of the hint").fill("2");
  await press(page, "h");
  await expect(ui.narration).toHaveText(/^3 of /);
});
