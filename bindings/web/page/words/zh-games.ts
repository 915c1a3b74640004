import type { Cell, RuledOut } from "../../src/index.js";
import { towards } from "../board/grid.js";
import type { Demand } from "../game/clues.js";
import { type Entering, grouped } from "../game/hints.js";
import type { Words } from "./en.js";

const moves = { U: "向上", D: "向下", L: "向左", R: "向右" };

function outcome(other: RuledOut): string {
  switch (other.why) {
    case "breaks":
      if (other.rule === "OutOfOrder") return "打乱数字的顺序";
      if (other.rule === "WrongCell") return "与给出的数字不符";
      return other.rule === "TooShort" ? "过早结束" : "用完步数却没有完成";
    case "cutsOff":
      return "隔断标出的格子";
    case "deadEnd":
      return "让标出的格子变成死胡同";
    case "tooFar":
      return "离标出的格子太远";
    case "tooFewCells":
      return "让剩下的格子不够走";
    case "chain":
      return "与必须连的线（虚线）冲突";
    case "trial":
      return "在试着连线时出现矛盾";
  }
}

function enter({ cell, level, others }: Entering, head: Cell | undefined): string {
  if (!head) return `从菱形所在的格子开始：${level ? "从别处开始都不行" : "有一个解从那里开始"}。`;
  const way = moves[towards(head, cell)];
  if (!level) return `还有机会：${way}走。`;
  const clauses = grouped(head, others, outcome).map(
    ([text, ways]) => `${ways.map((move) => moves[move]).join("或")}会${text}`,
  );
  return `${way}走：${clauses.join("，") || "没有别的选择"}。`;
}

export const game: Words["game"] = {
  help: "点击或拖到相邻的格子，也可以用方向按钮。点击走过的格子可以退回那里。",
  keys: "键盘：方向键走，退格键撤销，H 键提示。",
  moves,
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
  enter,
  goBack: (steps) => `从这里已经走不到了。请撤销 ${steps} 步。`,
  hopeless: "没有这个步数的路径。",
  unsolvable: "这道谜题无解。",
  thinking: "正在寻找提示……",
  noHint: "这个局面太难，找不到提示。",
};

const levels = { easy: "简单", medium: "中等", hard: "困难" };

const DEMANDS: Record<Demand, string> = {
  fromStart: "从 S 出发。",
  toDoor: "在 D 结束。",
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
  make: "出题",
  making: "稍等…",
  notMade: "没能出题，请再试一次。",
  goal: (steps, demands) =>
    (steps === undefined ? "用一条线走遍所有格子。" : `画一条正好 ${steps} 步的线。`) +
    demands.map((demand) => DEMANDS[demand]).join(""),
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
  copyLink: "复制链接",
  pasteTitle: "粘贴谜题",
  pasteHelp: '可以是数字表格（`.` 是空格，`X` 是墙）、LinkedIn 的 Zip 对象，或者 `{"maze": "S../..D"}` 这样的对象。',
  read: "读入谜题",
  readAs: (kind) => `按 ${kind} 读入`,
  readWithSize: "按这个大小读入",
  shape: (kind, rows, columns) => `：${kind}，${rows}×${columns}`,
  mayBeCut: "电子表格可能去掉了最后的空行或空列。如果大小不对，或者无解，请指定大小。",
  taken: (taken, all) => (taken < all ? `共 ${all} 题，读入了前 ${taken} 题` : `读入了 ${all} 题`),
};
