import type { JSX } from "preact";
import type { Facts } from "../answers/use-answer.js";
import { cellsOf } from "../board/grid.js";
import { usePage } from "../context.js";
import { useStateFor } from "../state/hooks.js";
import { parseSteps } from "../state/work.js";

/** Long runs are shortened, as in 3, 7, 9, …, 15. */
function listed(lengths: number[]): string[] {
  const has = (steps: number): boolean => lengths.includes(steps);
  const items = lengths.map((steps) => (has(steps - 4) && has(steps - 2) && has(steps + 2) ? "…" : `${steps}`));
  return items.flatMap((item, index) => {
    if (item !== "…") return item;
    return items[index - 1] === "…" ? [] : items[index + 1] === "…" ? item : `${lengths[index]}`;
  });
}

/** The slider for T, over a mark for each length that works. */
export function Strip({ facts, onChange }: { facts: Facts; onChange(steps: number): void }): JSX.Element {
  const { words } = usePage();
  const { question, lengths } = facts;
  const all = cellsOf(question.maze).map((_, index) => index + 1);
  const [typed, setTyped] = useStateFor(question.steps, `${question.steps}`);

  function onInput(text: string): void {
    const steps = parseSteps(text);
    setTyped(text);
    if (steps !== null) onChange(steps);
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
          onInput={(event) => onInput(event.currentTarget.value)}
          onBlur={() => setTyped(`${question.steps}`)}
        />
      </label>
      <div class="slider">
        <div class={all.length > 64 ? "ticks dense" : "ticks"}>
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
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </div>
      <p id="lengths" class="aside">
        {lengths.value ? words.lengths(listed(lengths.value)) : words.noLengths(lengths.isWaiting)}
      </p>
    </div>
  );
}
