import { corpus, expect, read, some, test } from "./support.js";

const ENDLESS = `#maze=S......./${"......../".repeat(6)}.......D&t=63&part=watch`;

test("stepping shows the path grow, be cut and retreat, and stepping back undoes each", async ({ page, ui }) => {
  await ui.open("#maze=.S.D&t=2&part=watch");
  await page.getByRole("checkbox", { name: "Distance" }).check();
  const story = [
    ["The search starts at S", 0],
    ["Step 1; 1 step is left.", 1],
    ["Distance: D is 3 steps away even with no walls, but 1 step is left.", 1],
    ["steps back", 0],
    ["Step 1; 1 step is left.", 1],
    ["A path is found after 3 nodes.", 1],
  ];
  for (const [button, moments] of [
    ["Step forwards", story],
    ["Step back", story.toReversed()],
  ]) {
    for (const [words, steps] of moments) {
      await expect(page.locator(".narration")).toContainText(words);
      await expect(page.locator(".step")).toHaveCount(steps);
      await ui.button(button).press("Enter");
    }
  }
});

test("with any rules, a search plays to the corpus's answer and to the chart's count", async ({ page, ui }) => {
  const sets = ["none", "parity", "parity,distance,free-cells", "reach,forced-edges", "distance,dead-ends,cut-cells"];
  for (const [index, { maze, steps, count }] of some(corpus("contested-6x6"), 25).entries()) {
    await ui.open(`#maze=${maze}&t=${steps}&part=watch&rules=${sets[index % sets.length]}`);
    await expect.poll(ui.maze).toBe(maze);
    await page.getByLabel("Speed").selectOption("1000000");
    if (index === 0) await ui.button("Play").click();
    await expect(ui.button("Step forwards")).toBeDisabled();
    await expect(page.locator(".chart")).toHaveAttribute("aria-busy", "false");
    expect(/path is found/.test(await page.locator(".narration").textContent())).toBe(count > 0);
    await expect(page.locator(".step")).toHaveCount(count > 0 ? steps - 1 : 0);
    const nodes = await page.locator(".chart [aria-pressed=true] .count").textContent();
    await expect(page.locator(".timeline .aside")).toHaveText(`Node ${nodes}`);
  }
});

test("the switches and the chart choose the same rules", async ({ page, ui }) => {
  await ui.open("#maze=S.X./..X./...D&t=6&part=watch");
  const chosen = page.locator(".chart [aria-pressed=true]");
  await page.getByRole("checkbox", { name: "Parity" }).check();
  await expect(chosen).toHaveText("+ Parity1");
  await page.getByRole("checkbox", { name: "Reach" }).check();
  await expect(chosen).toHaveText("Your rules1");
  await page.getByRole("button", { name: "+ Free cells" }).click();
  await expect(page.locator(".chip:has(:checked)")).toHaveText(["Parity", "Distance", "Free cells"]);
});

test("an endless search leaves the page alive, and stops", async ({ page, ui }) => {
  await ui.open(ENDLESS);
  const count = page.locator(".count").first();
  await page.getByLabel("Speed").selectOption("1000000");
  await ui.button("Play").click();
  await expect(count).toHaveText(/^> \d+,\d{3},\d{3}$/);
  await ui.button("Stop").click();
  await expect(ui.button("Play")).toBeVisible();
  const figures = () => Promise.all([count.textContent(), page.locator(".timeline .aside").textContent()]);
  const stopped = await figures();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await figures()).toEqual(stopped);
  expect(stopped[0]).not.toContain("100,000,00");
  await ui.button("Play").click();
  await expect(count).not.toHaveText(stopped[0]);
  await ui.button("Stop").click();
  await ui.button("To the end").click();
  await ui.button("Pause").click();
  await expect(ui.button("Play")).toBeVisible();
  await page.getByRole("spinbutton").fill("61");
  await expect(page.locator(".timeline .aside")).toHaveText("Node 1");
});

test("the cells that a cut counts are those that the board shows", async ({ page, ui }) => {
  await ui.open("#maze=.X./.S./.D.&t=5&part=watch&rules=parity,distance,free-cells,colour-count,reach,dead-ends");
  await ui.button("Step forwards").click({ clickCount: 2 });
  await expect(page.locator(".narration")).toContainText("needs 2 dark cells on its way, and only 1 is free");
  await expect(page.locator(".dropped")).toHaveCount(2);
  await expect(ui.cell([0, 0])).toHaveAccessibleName(/dropped$/);
});

test("the end is reached even if it is asked for before it is known", async ({ page, ui }) => {
  await ui.open("#lesson=1");
  await ui.button("To the end").click();
  await expect(page.locator(".narration")).toHaveText("Every way has failed after 17,207,595 nodes.");
});

test("the chart has the counts of `tempter explain`", async ({ page, ui }) => {
  const labels = {
    plain: "No rules",
    parity: "+ Parity",
    distance: "+ Distance",
    free_cells: "+ Free cells",
    all: "Full solver",
  };
  for (const { maze, steps, nodes } of `${read("nodes.jsonl")}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))) {
    await ui.open(`#maze=${maze}&t=${steps}&part=watch`);
    for (const [key, count] of Object.entries(nodes).filter(([, count]) => count !== null)) {
      await expect(page.locator(".chart > *", { hasText: labels[key] }).locator(".count")).toHaveText(
        count.toLocaleString("en"),
      );
    }
  }
});

test("a step back is no node, and a last step that cannot be D is said to be so", async ({ page, ui }) => {
  await ui.open("#maze=.S.D&t=2&part=watch");
  for (const words of ["The last step must enter D", "The last step could not be D"]) {
    await ui.button("Step forwards").click();
    await expect(ui.narration).toContainText(words);
    await expect(page.locator(".timeline .aside")).toHaveText("Node 2");
  }
});

test("a board that is too wide to watch says so", async ({ ui }) => {
  await ui.open("#maze=S........D&t=9&part=watch");
  await expect(ui.narration).toContainText("up to 8×8");
  await expect(ui.verdict).toHaveText(/^YES/);
});
