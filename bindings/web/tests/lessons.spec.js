import { expect, locate, plainSearch, test } from "./support.js";

/** For each lesson, the rows of the chart whose counts it quotes, the last being its own. */
const QUOTED = [[0], [1], [1, 2], [2, 3], null, [3, 6]];

test("the page opens on a lesson, and each lesson's figures are the chart's, in both languages", async ({
  page,
  ui,
}) => {
  await ui.open();
  for (const [index, rows] of QUOTED.entries()) {
    await expect(page.locator("[aria-current=step]")).toHaveText(`${index + 1}`);
    await expect(page.locator(".chart")).toHaveAttribute("aria-busy", "false");
    if (rows) await expect(page.locator(".chart button").nth(rows.at(-1))).toHaveAttribute("aria-pressed", "true");
    for (const [one, other] of [
      [/\b(one|first)\b/, "中文"],
      [/一个/, "English"],
    ]) {
      const counts = await page.locator(".count").allTextContents();
      for (const row of rows ?? []) {
        await expect(page.locator(".lesson")).toContainText(counts[row] === "1" ? one : ` ${counts[row]}`);
      }
      await ui.button(other).click();
    }
    await page.locator(".intro .primary").click();
  }
});

test("the copied parity check is wrong on its maze, and the sound one is right", async ({ page, ui }) => {
  await ui.open("#lesson=5");
  const maze = await ui.maze();
  expect([maze, plainSearch({ maze, steps: 2 })]).toEqual([".D/S.", ["UR", "RU"]]);
  await expect(ui.verdict).toHaveText(/^YES 2 paths of 2 steps/);
  await expect(page.locator(".exhibit")).toHaveText("NO is what the copied check prints: 1 + 1 ≠ 0.");
  const checks = await page.locator(".lesson code", { hasText: "%" }).allTextContents();
  const saysNo = (check) =>
    new Function("sx", "sy", "dx", "dy", "T", `return ${check}`)(...locate(maze, "S"), ...locate(maze, "D"), 2);
  expect(checks.map(saysNo)).toEqual([true, false]);
});

test("a lesson that has been changed can be reset", async ({ page, ui }) => {
  await ui.open("#lesson=2");
  await expect(page.locator(".narration")).toContainText("Parity: S and D are on the same colour");
  await expect(ui.button("Reset")).toBeHidden();
  await page.getByRole("spinbutton").fill("34");
  await expect(page.locator(".lesson")).toHaveText(/no longer apply/);
  await ui.button("Reset").click();
  await expect(page.locator("main")).toBeFocused();
  await expect(page.getByRole("spinbutton")).toHaveValue("35");
});

test("a lesson plays by itself, unless motion is unwelcome", async ({ page, ui }) => {
  await ui.open();
  await expect(page.locator(".step").nth(1)).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(page.locator(".chart")).toHaveAttribute("aria-busy", "false");
  await expect(ui.button("Play")).toBeVisible();
  await expect(page.locator(".step")).toHaveCount(0);
});

test("a lesson's speed stays in that lesson", async ({ page, ui }) => {
  await ui.open("#lesson=1");
  await page.getByLabel("Speed").selectOption("1000000");
  await ui.button("Next").click();
  await expect(page.getByLabel("Speed")).toHaveValue("4");
});
