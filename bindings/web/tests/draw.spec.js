import { corpus, expect, isPath, list, openMaze, plainSearch, read, SETS, some, test } from "./support.js";

const SAMPLE = { maze: "S.X./..X./...D", steps: 5 };
const SHARED = "#maze=S.X./..X./...D&t=5";

async function paste(page, ui, text) {
  await page.getByLabel("Paste judge input").fill(text);
  await ui.button("Read cases").click();
}

for (const set of SETS) {
  test(`pasted cases of ${set} get the corpus's verdicts, counts and lengths`, async ({ page, ui }) => {
    const cases = some(corpus(set), 20);
    await ui.open(SHARED);
    await paste(page, ui, cases.map(({ text }) => text).join(""));
    for (const [index, question] of cases.entries()) {
      if (index > 0) await ui.button("Next case").press("Enter");
      await expect(page.getByText(`Case ${index + 1} of ${cases.length}`)).toBeVisible();
      expect(await ui.maze()).toBe(question.maze);
      const verdict = await ui.verdict.textContent();
      if (question.count > 0) {
        expect(verdict).toMatch(new RegExp(`^YES ${question.count.toLocaleString("en")} paths? of`));
        expect(isPath(question, verdict.match(/[UDLR]+$/)[0])).toBe(true);
      } else {
        expect(verdict).toMatch(/^NO No path of \d+ steps? \w.+\.$/);
      }
      const ticks = await page.locator(".ticks i").evaluateAll((all) => all.map((tick) => tick.className));
      expect(ticks.flatMap((name, index) => (name ? index + 1 : []))).toEqual(question.lengths);
    }
  });
}

test("a click switches a wall, and a drag does what its first cell does", async ({ page, ui }) => {
  await ui.open("#maze=S.../..../...D&t=5");
  await ui.cell([0, 3]).click();
  await expect(ui.verdict).toHaveText(/^YES 9 paths/);
  async function drag(from, to) {
    await ui.drag(from, to);
    return ui.maze();
  }
  expect(await drag([1, 0], [1, 3])).toBe("S..X/XXXX/...D");
  await expect(ui.verdict).toHaveText(/^NO .*S is shut in/);
  await expect(page.locator(".marked")).toHaveCount(3);
  expect(await drag([1, 1], [1, 2])).toBe("S..X/X..X/...D");
  expect(await drag([0, 0], [2, 0])).toBe("...X/X..X/S..D");
  expect(await drag([2, 3], [2, 0])).toBe("...X/X..X/SD..");
  await ui.cell([2, 0]).click();
  await ui.cell([2, 1]).click();
  expect(await ui.maze()).toBe("...X/X..X/DS..");
});

test("the keyboard alone draws a maze and sets T", async ({ page, ui }) => {
  await ui.open(SHARED);
  while (!(await page.locator(".board :focus").count())) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "Space", "ArrowDown", "s", "ArrowRight", "ArrowRight", "ArrowRight", "D"]) {
    await page.keyboard.press(key);
  }
  expect(await ui.maze()).toBe(".XX./.SXD/....");
  for (const key of ["Tab", "Tab", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(ui.verdict).toHaveText(/^YES 1 path of 4 steps Shown: DRRU/);
});

test("every size keeps one start and one door", async ({ page, ui }) => {
  await ui.open("#maze=..X./..X./..SD&t=1");
  const resize = async (side, length) => (await page.getByLabel(side).selectOption(`${length}`)) && ui.maze();
  expect(await resize("Rows", 1)).toBe("..SD");
  await expect(page.getByLabel("Columns").getByRole("option", { name: "1", exact: true })).toBeDisabled();
  expect(await resize("Columns", 2)).toBe("DS");
  for (const [rows, columns] of [
    [1, 2],
    [8, 8],
    [2, 16],
    [16, 16],
  ]) {
    await resize("Rows", rows);
    await resize("Columns", columns);
    await ui.button("Random maze").click();
    expect(await ui.maze()).toMatch(new RegExp(`^([.XSD]{${columns}}/?){${rows}}$`));
  }
});

test("each rule gives its reason with this maze's numbers", async ({ ui }) => {
  for (const [hash, reason] of [
    ["S.X./..X./...D&t=6", "Parity: S and D are on different colours, so every path has an odd length, but T is 6."],
    ["S.X./..X./...D&t=3", "Distance: D is 5 steps away even with no walls, but T is 3."],
    ["S.X./..X./...D&t=11", "there are only 9 marked cells, but T is 11."],
    ["SX../X.../...D&t=5", "Reach: S is shut in"],
    ["SX/XD&t=2", "there is only 1 marked cell,"],
    ["SXD/...&t=2", "Reach: the shortest way to D, marked, takes 4 steps, but T is 2."],
    ["S....D/....../....../....../XX.XXX/......&t=25", "needs 12 light cells on its way, and only 11 are free."],
  ]) {
    await ui.open(`#maze=${hash}`);
    await expect(ui.verdict).toContainText(reason);
  }
});

test("another path is a different one, and the heat map counts them all", async ({ page, ui }) => {
  await ui.open(SHARED);
  const seen = [await ui.verdict.locator("code").textContent()];
  while (new Set(seen).size < 3) {
    await ui.button("Another path").click();
    await expect(ui.verdict.locator("code")).not.toHaveText(seen.at(-1));
    seen.push(await ui.verdict.locator("code").textContent());
  }
  expect(new Set(seen)).toEqual(new Set(plainSearch(SAMPLE)));
  await page.getByLabel("Heat map").check();
  await expect(page.locator(".heat text")).toHaveText(["33", "0", "67", "67", "0", "33", "100", "100"]);
});

test("input as people save it is read as the command reads it", async ({ page, ui }) => {
  await ui.open(SHARED);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const pasteable = list("inputs/accept").flatMap((name) => {
    try {
      return decoder.decode(read(`inputs/accept/${name}`));
    } catch {
      return [];
    }
  });
  expect(pasteable.length).toBeGreaterThan(15);
  for (const text of pasteable) {
    await paste(page, ui, text);
    for (const answer of [/^YES/, /^NO/, /^YES/]) {
      await expect(ui.verdict).toHaveText(answer);
      await ui.button("Next case").press("Enter");
    }
  }
});

test("faulty text gets its line, and keeps the maze and the cases before it", async ({ page, ui }) => {
  await ui.open("#maze=DS&t=1");
  for (const name of list("inputs/refuse")) {
    await paste(page, ui, `${read(`inputs/refuse/${name}`)}`);
    await expect(page.getByRole("alert")).toHaveText(
      new RegExp(`^Line ${name.match(/line-?(\d+)/)[1]}, column \\d+: `),
    );
    await expect(page.getByText("1 case read")).toBeVisible();
    expect(await ui.maze()).toBe("DS");
  }
  await ui.button("Next case").click();
  await expect(page.getByText("Case 1 of 1")).toBeVisible();
});

test("a hidden case is read or is an error", async ({ page, ui }) => {
  for (const name of list("inputs/hidden")) {
    await ui.open(SHARED);
    await page.reload();
    await paste(page, ui, `${read(`inputs/hidden/${name}`)}`);
    await expect(page.getByRole("alert").or(page.getByText(`Case 1 of ${name.split(".")[1]}`))).toBeVisible();
  }
});

test("pasted text stays text", async ({ page, ui }) => {
  await ui.open(SHARED);
  await paste(page, ui, "1 2 1\nSD\n2 2 <img/src=x/onerror=alert(1)\u202e\nS.\n.D");
  await expect(page.locator(".notice").first()).toContainText("<img");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.locator(".notice").first().textContent()).not.toContain("\u202e");
});

test("a drag that leaves the board paints only the cells that it has touched", async ({ ui }) => {
  await ui.open("#maze=S..../...../...../...../....D&t=8");
  const [x, y] = await ui.centre([1, 4]);
  await ui.drag([1, 3], [1, 4], { x: x + 80, y }, { x: x + 80, y: 20 }, [3, 1]);
  expect(await ui.maze()).toBe("S..../...XX/...../.X.../....D");
});

test("the paste box starts empty, and its cases go when its text changes", async ({ page, ui }) => {
  await ui.open("#maze=DS&t=1");
  await expect(page.locator("#input")).toHaveValue("");
  await ui.button("Use the sample").click();
  await expect(page.getByText("Case 1 of 2")).toBeVisible();
  await page.locator("#input").fill("1 2 1");
  await expect(ui.button("Next case")).toBeHidden();
});

test("a wide board has an exact count", async ({ ui }) => {
  await ui.open(`#maze=${openMaze(16)}&t=30`);
  await expect(ui.verdict).toHaveText(/^YES 155,117,520 paths of 30 steps/);
  await ui.open(`#maze=${openMaze(9)}&t=80`);
  await expect(ui.verdict).toHaveText(/^YES 2,688,307,514 paths of 80 steps/);
});

test("a count that takes long leaves the page alive, and giving up is no answer", async ({ page, ui }) => {
  await ui.open(`#maze=${openMaze(16)}&t=200`);
  await expect(ui.verdict).toHaveText(/^YES .*counting them all…/);
  await ui.cell([7, 7]).click();
  await expect(ui.cell([7, 7])).toHaveAccessibleName(/wall/);
  await expect(ui.verdict).toHaveText(/^YES .*too hard here/);
  await page.getByRole("spinbutton").fill("201");
  await expect(ui.verdict).toHaveText(/^NO .*Parity/);
});

test("a maze is read as it stands in the address, and a failed paste leaves no pager", async ({ page, ui }) => {
  await ui.open("#maze=SD&t=1");
  const readIn = async (text) => {
    await page.locator("#input").fill(text);
    await page.locator(".card:has(#input) .primary").click();
  };
  await readIn("1 2 x");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("0 cases read")).toBeHidden();
  await readIn("S.D&t=3");
  await expect(page.getByRole("spinbutton")).toHaveValue("3");
  await readIn("S.X./..X./...D");
  await expect.poll(ui.maze).toBe("S.X./..X./...D");
});
