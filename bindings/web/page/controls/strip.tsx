import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Facts } from "../answers/use-answer.js";
import { cellsOf } from "../board/grid.js";
import { usePage } from "../context.js";
import { useStateFor, useTyping } from "../state/hooks.js";
import { newGesture } from "../state/versions.js";
import { parseSteps } from "../state/work.js";
import { keepFocus } from "./focus.js";

/** Long runs are shortened, as in 3, 7, 9, …, 15. */
function listed(lengths: number[]): string[] {
  const has = (steps: number): boolean => lengths.includes(steps);
  const items = lengths.map((steps) => (has(steps - 4) && has(steps - 2) && has(steps + 2) ? "…" : `${steps}`));
  return items.flatMap((item, index) => {
    if (item !== "…") return item;
    return items[index - 1] === "…" ? [] : items[index + 1] === "…" ? item : `${lengths[index]}`;
  });
}

/** A tap goes to a length that works, if one is within so many pixels. */
const FINGER = 12;

interface Props {
  facts: Facts;
  /** The changes of one `gesture` are undone together. */
  onChange(steps: number, gesture: string): void;
}

/** The slider for T, over a mark for each length that works. */
export function Strip({ facts, onChange }: Props): JSX.Element {
  const { words } = usePage();
  const { question, lengths } = facts;
  const all = cellsOf(question.maze).map((_, index) => index + 1);
  const [typed, setTyped] = useStateFor(question.steps, `${question.steps}`);
  const [typing, slide, ticks] = [useTyping(), useRef(newGesture()), useRef<HTMLDivElement>(null)];

  function onInput(text: string, gesture: string): void {
    const steps = parseSteps(text);
    setTyped(text);
    if (steps !== null) onChange(steps, gesture);
  }

  /** On a touch screen the slider takes only its thumb. A finger that scrolls ends in no such event. */
  function onTap({ target, clientX }: PointerEvent): void {
    if (target instanceof HTMLInputElement || !ticks.current) return;
    const { left, width } = ticks.current.getBoundingClientRect();
    const away = (steps: number): number => Math.abs(left + (width * (steps - 1)) / (all.length - 1) - clientX);
    const near = lengths.value?.filter((steps) => away(steps) < FINGER) ?? [];
    const [nearest] = [...(near.length > 0 ? near : all)].sort((a, b) => away(a) - away(b));
    onInput(`${nearest}`, newGesture());
  }

  return (
    <div class="strip">
      <label class="field">
        T =
        <input
          type="number"
          min={0}
          aria-label={words.steps}
          aria-invalid={parseSteps(typed) === null}
          value={typed}
          onInput={({ currentTarget: { value } }) => onInput(value, typing(value))}
          onKeyDown={({ key }) => key === "Enter" && keepFocus()}
          onBlur={() => setTyped(`${question.steps}`)}
        />
      </label>
      <div class="slider" onPointerUp={onTap}>
        <div ref={ticks} class={all.length > 64 ? "ticks dense" : "ticks"}>
          {all.map((steps) => (
            <i key={steps} class={lengths.value?.includes(steps) ? "works" : undefined} />
          ))}
        </div>
        <input
          type="range"
          min={1}
          max={all.length}
          aria-label={words.steps}
          aria-describedby="lengths"
          value={question.steps}
          onInput={(event) => onInput(event.currentTarget.value, slide.current)}
          onChange={() => {
            slide.current = newGesture();
          }}
        />
      </div>
      <p id="lengths" class="aside">
        {lengths.value ? words.lengths(listed(lengths.value)) : words.noLengths(lengths.isWaiting)}
      </p>
    </div>
  );
}
