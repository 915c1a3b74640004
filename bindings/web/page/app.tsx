import type { FunctionComponent, JSX } from "preact";
import type { Tempter } from "../src/index.js";
import { PageContext } from "./context.js";
import { Notice } from "./controls/notice.js";
import { Check } from "./parts/check.js";
import { Draw } from "./parts/draw.js";
import { Lessons } from "./parts/lessons.js";
import { Puzzles } from "./parts/puzzles.js";
import { Walk } from "./parts/walk.js";
import { Watch } from "./parts/watch.js";
import { useLanguage, useTheme } from "./state/preferences.js";
import { useWork } from "./state/use-work.js";
import { PARTS, type Part } from "./state/work.js";

const COMPONENTS: Record<Part, FunctionComponent> = {
  lessons: Lessons,
  draw: Draw,
  watch: Watch,
  walk: Walk,
  puzzles: Puzzles,
  check: Check,
};

export function App({ core }: { core: Tempter }): JSX.Element {
  const { work, change, fault, isKept } = useWork(core);
  const { words, other, switchLanguage } = useLanguage();
  const { isDark, switchTheme } = useTheme();
  const Shown = COMPONENTS[work.part];
  return (
    <PageContext.Provider value={{ core, words, work, change }}>
      <header>
        <h1>{words.title}</h1>
        {work.part !== "puzzles" && <p class="problem">{words.problem}</p>}
        <div class="preferences">
          <button type="button" lang={other.tag} onClick={switchLanguage}>
            {other.language}
          </button>
          <button type="button" onClick={switchTheme}>
            {isDark ? words.lightTheme : words.darkTheme}
          </button>
        </div>
        <nav>
          {PARTS.map((part) => (
            <button
              key={part}
              type="button"
              aria-current={part === work.part && "page"}
              onClick={() => change({ part })}
            >
              {words.parts[part]}
            </button>
          ))}
        </nav>
      </header>
      {fault && <Notice place={words.inAddress(fault.key, fault.fault.column)} fault={fault.fault} text={fault.text} />}
      {!isKept && (
        <p class="notice unkept" role="alert">
          {words.notKept}
        </p>
      )}
      <main class={work.part} tabIndex={-1}>
        <Shown />
      </main>
    </PageContext.Provider>
  );
}
