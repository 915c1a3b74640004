// The type checker asks for the Chinese of each cause, fact, rule and step. The readers' messages are text, so they are
// provoked here.

import { load } from "../dist/index.js";
import { inChinese } from "../page/words/zh-faults.ts";
import { expect, list, read, test } from "./support.js";

const core = await load();

const PUZZLES = [
  '{"maze":"S../..D","steps":3,"through":[[0,1]],"in_order":[[1,1]],"at":{"1":[0,1],"2":[1,1]},"thin_walls":[[[0,0],[1,0]]]}',
  '{"gridSize":3,"orderedSequence":[0,2,8],"walls":[{"cellIdx":1,"direction":"RIGHT"},{"cellIdx":5,"direction":"UP"}]}',
  '{"puzzle":{"maze":"S./.D"},"solution":[[0,0]],"level":"easy"}',
  "[[1,0,2],\n[0,null,0],\n[3,0,4]]",
  "Zip 3x3\n1 . 2\n. X .\n3 . 4\n",
  "3 3\n1,,2\n,,\n3,,9\n",
  "| A | B |\n|---|---|\n| 1 |   |\n|   | 4 |\n",
  "Puzzle 1, easy fill: 2×2\n\n   S  .\n   .  .\n\nCover every cell with one line from S.\n",
];
const UNSURE = [
  ",,,\n,1,,2\n,,,\n,3,,4\n",
  "0,1,2,3\n,,,\n,7,,\n,,,\n,,,16\n",
  "1,,2,\n,,,\n3,,4,\n",
  "1 _ _\n. . _\n7 _ _\n",
];
const INPUTS = ["2 3 3\nS.X\n..D\n1 2 1\nSD\n0 0 0\n", "// a\n1 1 1\nS\n", "<p>2 2 2<br>S.<br>.D</p>"];
const SLIPS = [
  "",
  ..."“：，\n\\\"'{}[],:-./0129xXSD…\0\uFFFD",
  "99",
  "999",
  "1e999",
  "true",
  "null",
  "[]",
  "{}",
  "\\ud800",
  "1.5",
  " a ",
];

/** The text cut off at each place, and with each slip put in there, in place of up to two characters. */
function* damaged(text) {
  for (let at = 0; at <= text.length; at++) {
    yield text.slice(0, at);
    for (const slip of SLIPS) for (const lost of [0, 1, 2]) yield text.slice(0, at) + slip + text.slice(at + lost);
  }
}

function faultOf(work) {
  try {
    return work().fault;
  } catch (error) {
    return error.fault;
  }
}

test("every message of the readers has its Chinese", () => {
  const objects = [
    '{"gridSize":2,"orderedSequence":[0]}',
    '{"gridSize":2,"Walls":1}',
    '{"maze":"SD","maze":"SD"}',
    "[".repeat(200),
  ];
  const files = (folder) => list(folder).map((name) => `${read(`${folder}/${name}`)}`);
  const faults = [
    ...[...PUZZLES.flatMap((text) => [...damaged(text)]), ...objects, ...UNSURE].map(
      (text) => core.readPuzzles(text).fault,
    ),
    ...[...INPUTS.flatMap((text) => [...damaged(text)]), ...files("inputs/refuse")].map(
      (text) => core.read(text).fault,
    ),
    ...Array.from(damaged("S.X./...D"), (text) => faultOf(() => core.parse(text))),
  ];
  // Those two name an option of the command, and the page shows buttons in their place.
  const messages = new Set(
    faults.flatMap((it) => [it?.message, it?.cure]).filter((it) => it && !/--(kind|size)/.test(it)),
  );
  expect(messages.size).toBeGreaterThan(500);
  const lacking = [...messages].filter((message) => inChinese(message) === null);
  expect([...new Set(lacking.map((message) => message.replace(/\d+/g, "0")))].slice(0, 60)).toEqual([]);
});

test.describe("on the page", () => {
  test.use({ locale: "zh-CN" });

  test("no sentence about a cause, a limit or a faulty puzzle is English", async ({ page, ui }) => {
    async function expectChinese(selector) {
      await page.locator(selector).first().waitFor();
      const prose = await page
        .locator(selector)
        .evaluateAll((all) => all.flatMap((p) => [...p.childNodes].map((node) => node.nodeValue ?? "")).join(" "));
      expect(prose).not.toMatch(/[a-z]+ [a-z]+/);
    }
    await ui.open(`#puzzle=${encodeURIComponent(PUZZLES[0]).slice(0, 70)}`);
    await expectChinese(".notice p");
    await ui.open("#part=puzzles");
    for (const text of [
      "{“maze”: “SD”}",
      '{"maze"："SD"}',
      '{"gridSize":2,"orderedSequence":[0,9]}',
      '{"gridSize":"2"}',
    ]) {
      await page.locator("#puzzle").fill(text);
      await ui.button("读入谜题").click();
      await expectChinese(".notice p");
    }
    await ui.open("#part=check");
    const answers = core.shortTest().map((it) => (core.hasPath(it) ? "YES\n" : "NO\n"));
    const buffer = Buffer.from(answers.join("") + "NO\n".repeat(100_000));
    await page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
    await expectChinese(".verdict p");
  });

  test("a question that is too hard says so in Chinese", async ({ page, ui }) => {
    await page.addInitScript(() => {
      window.Worker = class {
        postMessage() {
          setTimeout(() => this.onmessage({ data: null }));
        }
        terminate() {}
      };
    });
    const at = { 29: [10, 6], 103: [2, 4], 141: [13, 5], 220: [2, 15] };
    await ui.open(
      `#puzzle=${encodeURIComponent(JSON.stringify({ maze: Array(16).fill(".".repeat(16)).join("/"), at }))}`,
    );
    await expect(ui.verdict).toHaveText(/^未知/);
  });
});
