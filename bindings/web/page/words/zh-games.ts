import type { Demand } from "../game/clues.js";
import type { Words } from "./en.js";
import { moves, tell } from "./zh-hints.js";

export const game: Words["game"] = {
  help: "点击或拖到相邻的格子，也可以用方向按钮。点击走过的格子可以退回那里。",
  keys: "键盘：方向键走，退格键撤销，H 键提示。",
  moves,
  hintSteps: "提示的第几步",
  hintKey:
    "提示里，出入口是指格子还能穿过的边。绿色虚线是必须连的线，叉表示不能连，圆点是必须经过的格子，橙色的只是假设，标出的格子是粉色的。菱形是下一步要走的格子，或者要退回的格子。按 Shift+H 看提示的上一步。",
  hint: "提示",
  startAgain: "重新开始",
  chooseStart: "请选一个起点：点击它，或者用方向键和回车键。",
  stepsLeft: (steps) => `还剩 ${steps.toLocaleString("zh-CN")} 步。`,
  won: (steps) => `成功了：正好 ${steps} 步走到 D！`,
  solved: "成功了：谜题解开了！",
  tooEarly: (steps) => `到早了：路径到这里就结束，可还剩 ${steps.toLocaleString("zh-CN")} 步。`,
  stuck: "无路可走了。可以撤销，或者看提示。",
  refusals: {
    OffBoard: "那边在迷宫外面。",
    Wall: "那是墙。",
    Revisit: "那一格已经走过了。",
    PastDoor: "走到门就结束了。",
    TooLong: "步数用完了。可以撤销，或者看提示。",
    ThinWall: "中间有隔板。",
    OutOfOrder: "在那一格之前，还要先经过别的标记。",
    WrongCell: "这样走与给出的数字不符。",
    Jump: "那一格不在线头的旁边。",
  },
  tell,
  goBack: (steps) => `从这里已经走不到了。请撤销 ${steps} 步。`,
  hopeless: "没有这个步数的路径。",
  unsolvable: "这道谜题无解。",
  hintShowsWhy: "按“提示”可以看原因。",
  thinking: "正在寻找提示……",
  noHint: "这个局面太难，找不到提示。",
};

const levels = { easy: "简单", medium: "中等", hard: "困难" };

const DEMANDS: Record<Demand, string> = {
  fromStart: "从 S 出发。",
  toDoor: "在 D 结束。",
  fromAnywhere: "起点不限。",
  toAnywhere: "终点不限。",
  fromFirst: "从 1 出发。",
  steps: "从 1 开始数格子，数到几就要正好在写着几的格子上。",
  order: "按从小到大的顺序经过数字。",
  toLast: "在最大的数字上结束。",
  letters: "按顺序经过字母。",
  through: "经过每个圆环。",
  thinWalls: "不能穿过粗线画的隔板。",
};

export const puzzles: Words["puzzles"] = {
  kind: "种类",
  size: "大小",
  level: "难度",
  kinds: { steps: "定步数", zip: "Zip", numbrix: "Numbrix", fill: "一笔画" },
  levels,
  orderTitle: "下一道新题",
  name: (kind, rows, columns) => `${kind}，${rows}×${columns}。`,
  make: "出题",
  making: "稍等…",
  notMade: "没能出题，请再试一次。",
  goal: (steps, demands) =>
    (steps === undefined ? "用一条线走遍所有格子。" : `画一条正好 ${steps} 步的线。`) +
    demands
      .map((demand) => DEMANDS[demand])
      .concat("不能斜着走，每格只能进一次。")
      .join(""),
  verdicts: ["无解", "唯一", "多解"],
  solutions(count, level) {
    if (count !== 1) return count ? "至少有两个解。" : "一个解也没有。";
    return `只有一个解。${level === undefined ? "" : `难度：${level ? levels[level] : "比“困难”更难"}。`}`;
  },
  place: (position, count) => `第 ${position} 题，共 ${count} 题`,
  previous: "上一题",
  next: "下一题",
  showSolution: "显示答案",
  solutionShown: "这是一个解。隐藏答案后可以接着走。",
  solutionsShown: "这是两个解。细线从菱形所在的格子起和粗线分开。",
  gaveUpWithPath: "找到了一个解，但没能确定还有没有别的解。",
  copyLink: "复制链接",
  pasteTitle: "粘贴谜题",
  pasteHelp: '可以是数字表格（`.` 是空格子，`X` 是墙）、LinkedIn 的 Zip 对象，或者 `{"maze": "S../..D"}` 这样的对象。',
  read: "读入谜题",
  readAs: (kind) => `按 ${kind} 读入`,
  readWithSize: "按这个大小读入",
  shape: (kind, rows, columns) => `：${kind}，${rows}×${columns}`,
  mayBeCut: "电子表格可能去掉了最后的空行或空列。如果大小不对，或者无解，请指定大小。",
  taken: (taken, all) => (taken < all ? `共 ${all} 题，读入了前 ${taken} 题` : `读入了 ${all} 题`),
};
