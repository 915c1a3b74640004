import { corpus, expect, isPath, some, swipe, test } from "./support.js";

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
    for (let hint = await type(page, "?"); /go /.test(hint); hint = await type(page, `${moves.at(-1)}?`)) {
      moves += hint.match(/(\w)\w+\.$/)[1].toUpperCase();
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
    ["DDRR", "Too early: the door is still shut, and 2 steps are left."],
    ["U", "A walk ends at the door."],
    ["?", "There is no way from here. Undo 3 steps."],
    ["<<<?", "You can still make it: go left."],
    ["LDRRR", "You made it: D in exactly 7 steps!"],
  ]) {
    expect(await type(page, keys)).toBe(message);
  }
});

test("a game that cannot be won offers one that can", async ({ ui }) => {
  await ui.open();
  await ui.button("Walk").click();
  await ui.button("Use T = 34").click();
  await expect(ui.verdict).toHaveText(/^YES/);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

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
