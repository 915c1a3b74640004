import { corpus, expect, isPath, PHONE, some, swipe, test } from "./support.js";

const SAMPLE = "#maze=S.X./..X./...D&t=7&part=walk";
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", "<": "Backspace", "?": "h" };

async function type(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYS[key]);
  return page.locator(".narration").textContent();
}

test("hints win exactly the games that the corpus says can be won", async ({ page, ui }) => {
  for (const question of some(corpus("tight-6x6"), 14)) {
    await ui.open(`#maze=${question.maze}&t=${question.steps}&part=walk`);
    await expect.poll(ui.maze).toBe(question.maze);
    let moves = "";
    for (let hint = await type(page, "?"); !/^(You made it|No path)/.test(hint); hint = await type(page, "?")) {
      const move = hint.match(/\bgo (up|down|left|right)/i)?.[1][0].toUpperCase() ?? "";
      moves += move;
      await type(page, move);
    }
    expect(isPath(question, moves)).toBe(question.count > 0);
    await expect(page.locator(".narration")).toHaveText(question.count > 0 ? /^You made it/ : /^No path/);
  }
});

test("a move that is refused says why, and undo leads out of a lost game", async ({ page, ui }) => {
  await ui.open(SAMPLE);
  for (const [keys, message] of [
    ["<U", "That is off the board."],
    ["RR", "That is a wall."],
    ["L", "You have been there already."],
    ["DDRR", "Too early: the path ends here, but 2 steps are left."],
    ["U", "Too early: the path ends here, but 2 steps are left."],
    ["?", "There is no way from here. Undo 3 steps."],
    ["<", "There is no way from here. Undo 2 steps."],
    ["<<?", "Go left: down would leave only 2 marked cells for 4 steps."],
    ["LDRRR", "You made it: D in exactly 7 steps!"],
  ]) {
    expect(await type(page, keys)).toBe(message);
  }
});

test("a game that cannot be won offers one that can", async ({ ui }) => {
  await ui.open("#maze=S.X./..X./...D&t=8&part=walk");
  await ui.button("Use T = 7").click();
  await expect(ui.verdict).toHaveText(/^YES/);
});

test("the first game can be won", async ({ ui }) => {
  await ui.open();
  await ui.button("Walk").click();
  await expect(ui.verdict).toHaveText(/^YES/);
});

test("the arrows walk after T has been set, and a new T keeps the walk", async ({ page, ui }) => {
  await ui.open(SAMPLE);
  await page.getByRole("spinbutton").fill("5");
  expect(await type(page, "DD")).toBe("3 steps are left.");
  await page.getByRole("slider").fill("7");
  await page.getByRole("slider").focus();
  expect(await type(page, "R")).toBe("4 steps are left.");
  await page.getByRole("spinbutton").fill("1");
  await page.getByRole("spinbutton").fill("7");
  await expect(ui.narration).toHaveText("4 steps are left.");
});

test("a drag makes exactly the steps that the pointer makes from the end of the line", async ({ page, ui }) => {
  await ui.open("#maze=S.../..../..../...D&t=10&part=walk");
  const steps = page.locator(".step");
  await ui.drag([1, 1], [0, 1], [0, 2]);
  await expect(steps).toHaveCount(0);
  await ui.drag([1, 0], [1, 1], [1, 2]);
  await expect(ui.cell([1, 2])).toHaveAccessibleName(/step 3$/);
  await ui.drag([1, 2], [1, 1], [2, 1]);
  await expect(ui.cell([2, 1])).toHaveAccessibleName(/step 3$/);
  await ui.button("Start again").click();
  await expect(steps).toHaveCount(0);
  await ui.button("Redo").click();
  await expect(ui.cell([2, 1])).toHaveAccessibleName(/step 3$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps, a swipe and the buttons all walk", async ({ page, context, ui }) => {
    await ui.open(SAMPLE);
    await ui.cell([1, 0]).tap();
    await ui.cell([0, 0]).tap();
    await ui.cell([0, 1]).tap();
    await ui.button("Down").tap();
    await ui.button("Down").tap();
    await ui.button("Undo").tap();
    await ui.button("Left").tap();
    await expect(page.locator(".narration")).toHaveText("4 steps are left.");
    await ui.button("Draw").tap();
    await ui.button("Walk").tap();
    await swipe(context, page, [await ui.centre([1, 0]), await ui.centre([2, 0]), await ui.centre([2, 3])]);
    await expect(page.locator(".narration")).toHaveText(/^You made it/);
  });
});
