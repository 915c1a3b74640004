import type { Move, Step } from "../../src/index.js";
import { towards } from "../board/grid.js";
import { grouped, isDark, isGlance, leadsToHead, moveOf, type Reasons, type Setting, wayOf } from "../game/hints.js";
import type { Words } from "./en.js";

export const moves: Record<Move, string> = { U: "向上", D: "向下", L: "向左", R: "向右" };

const colour = ({ cell }: Step): string => (isDark(cell) ? "深色格" : "浅色格");
const fails = ({ shows }: Step): boolean => shows === "contradiction";
const lines = (step: Step): string =>
  fails(step) ? "框出的格子上的线" : `从框出的格子${moves[wayOf(step)]}连线，就会`;

function noEnd({ cell }: Step, { hasFreeEnd, endsDark }: Setting): string {
  if (!hasFreeEnd) return "";
  return endsDark === !isDark(cell) ? `（终点一定在${endsDark ? "深" : "浅"}色格上）` : "（按步数，端点不可能在这里）";
}

const REASONS: Reasons = {
  glances: {
    takesOutOfOrder: () => "打乱数字的顺序",
    missesNumber: () => "与给出的数字不符",
    endsEarly: () => "过早结束",
    endsUnfinished: () => "用完步数却没有完成",
    cutsOff: () => "隔断标出的格子",
    blocks: () => "让标出的格子被后面才能经过的格子挡住",
    leavesDeadEnd: () => "让标出的格子变成死胡同",
    leavesTwoDeadEnds: () => "让标出的两格都变成死胡同，而终点只有一个",
    leavesTooFar: ({ count }) => `无法在 ${count} 步内到达标出的格子`,
    leavesTooFew: ({ count, marked }) => `使可走的只剩标出的 ${marked.length} 格，却还有 ${count} 步`,
  },
  deductions: {
    twoWays: (step, setting) => `路径必须穿过框出的格子${noEnd(step, setting)}，而它只剩两个出入口`,
    oneWay: () => "路径必须经过框出的格子，而它只剩一个出入口",
    deadEnd: (step, setting) =>
      fails(step)
        ? `路径必须经过框出的格子${noEnd(step, setting)}，可它的出入口不够了`
        : `框出的格子${noEnd(step, setting)}只剩一个出入口，穿不过去`,
    full: (step) => `框出的格子上的线${fails(step) ? "太多了" : "已经连满了"}`,
    loop: (step) => `${lines(step)}围成一个圈`,
    wrongLength: (step) => `${lines(step)}让路径只用 ${step.marked.length - 1} 步就连通，而不是 ${step.count} 步`,
    cutOff: () => "路径必须经过框出的格子，可它和标出的格子已经隔开了",
    outOfOrder: (step) => `${lines(step)}把标出的两格直接连起来，可它们之间还应该有别的数字`,
    astray: (step) => `${lines(step)}从一个数字走进标出的区域，那里既到不了下一个数字，也到不了上一个`,
    blocked: () => "标出的格子之后应该是框出的格子，可已经没有路能过去",
    wrongColour: ({ count }) =>
      `从标出的格子到框出的格子应该是 ${count} 步，每走一步颜色就变一次，所以两格应该${(count ?? 0) % 2 ? "异色" : "同色"}，可实际上不是`,
    tooFar: ({ count }) => `从标出的格子到框出的格子应该是 ${count} 步，可没有这么短的路`,
    tooFewCells: ({ count, marked }) => `路径需要 ${count} 个格子，可一共只有 ${marked.length} 个`,
    fewOfColour: (step) => `剩下的路径要用 ${step.count} 个${colour(step)}，能用的只有标出的 ${step.marked.length} 个`,
    fullOfColour: (step) =>
      `剩下的路径只能用 ${step.count} 个${colour(step)}，而标出的 ${step.marked.length} 个都必须经过`,
    onlyCell: (step) =>
      fails(step)
        ? "从框出的格子数步数，路径的端点没有格子可放"
        : `${step.marked.length > 0 ? "从标出的格子" : ""}数一数步数，只剩一个格子符合`,
    onlyNumber: (step, { isCounted }) =>
      !fails(step)
        ? "从各个数字数步数，只有一个数字能填进框出的格子"
        : isCounted
          ? "路径必须经过框出的格子，可从各个数字数步数，没有数字能填进去"
          : "路径必须经过框出的格子，可先走到那里再走到终点，用的步数不可能正好是剩下的步数",
    alongLine: () => "框出的格子和标出的数字有线相连，而与它相邻的两个数里只有一个符合",
    successive: () => "框出的数字旁边就是下一个数字",
    outOfStep: ({ candidates }, { isCounted }) =>
      isCounted && candidates?.[0].length
        ? `从各个数字数步数，框出的格子只能是 ${candidates[0].join("、")}，标出的格子只能是 ${candidates[1].join("、")}，没有相邻的数`
        : "按剩下的步数，没有哪种走法会在框出的格子和标出的格子之间经过",
    suppose: () => "假设",
    trial: () => "刚才的假设不成立",
  },
};

function conclusion(step: Step, setting: Setting): string {
  if (leadsToHead(step, setting)) return "框出的格子和你走到的最后一格相连";
  const way = moves[wayOf(step)];
  return {
    line: `从框出的格子${way}连线`,
    noLine: `框出的格子不能${way}连线`,
    needed: "路径必须经过框出的格子",
    start: "路径从框出的格子开始",
    noStart: "路径不从框出的格子开始",
    end: "路径在框出的格子结束",
    number: `框出的格子是 ${step.number}`,
    contradiction: "",
  }[step.shows];
}

function sentence(step: Step, setting: Setting): string {
  const { rule } = step;
  if (isGlance(rule, REASONS)) {
    return `${step.line ? `${moves[moveOf(step)]}走` : "从框出的格子开始"}会${REASONS.glances[rule](step)}。`;
  }
  const premise = REASONS.deductions[rule](step, setting);
  if (fails(step)) return `${premise}：矛盾。`;
  if (rule === "suppose") return `${premise}${conclusion(step, setting)}。`;
  if (premise.startsWith(lines(step))) return `${premise}。`;
  return `${premise}，所以${premise.includes("框出") ? conclusion(step, setting).replace("框出的格子", "这一格") : conclusion(step, setting)}。`;
}

export const tell: Words["game"]["tell"] = ({ told, count, isPlain, cell }, head, setting) => {
  const [last, way] = [told.at(-1), head && cell && moves[towards(head, cell)]];
  if (isPlain) {
    const clauses = grouped(told, (step) => (isGlance(step.rule, REASONS) ? REASONS.glances[step.rule](step) : "")).map(
      ([text, ways]) => `${ways.map((move) => moves[move]).join("或")}走会${text}`,
    );
    return `${way}走：${clauses.join("；") || "没有别的选择"}。`;
  }
  if (!last) return way ? `还有机会：${way}走。` : "从菱形所在的格子开始：有一个解从那里开始。";
  const move = way ? `请${way}走。` : "请从菱形所在的格子开始。";
  return `${told.length}/${count}　${sentence(last, setting)}${cell ? move : told.length === 1 && count > 1 ? "再按“提示”看下一步。" : ""}`;
};
