import type { FunctionComponent, JSX } from "preact";
import type { Tempter } from "../src/index.js";
import { PageContext } from "./context.js";
import { Notice } from "./controls/notice.js";
import { Check } from "./parts/check.js";
import { Draw } from "./parts/draw.js";
import { Lessons } from "./parts/lessons.js";
import { Walk } from "./parts/walk.js";
import { Watch } from "./parts/watch.js";
import { useLanguage, useTheme } from "./state/preferences.js";
import { useView } from "./state/use-view.js";
import { lessonView, PARTS, type Part } from "./state/view.js";

const COMPONENTS: Record<Part, FunctionComponent> = {
  lessons: Lessons,
  draw: Draw,
  watch: Watch,
  walk: Walk,
  check: Check,
};

export function App({ core }: { core: Tempter }): JSX.Element {
  const { view, change, fault } = useView(core);
  const { words, other, switchLanguage } = useLanguage();
  const { isDark, switchTheme } = useTheme();
  const Shown = COMPONENTS[view.part];
  const open = (part: Part): void => change(part === "lessons" ? lessonView(view.lesson) : { part });
  return (
    <PageContext.Provider value={{ core, words, view, change }}>
      <header>
        <div class="name">
          <h1>{words.title}</h1>
          <p>{words.problem}</p>
        </div>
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
            <button key={part} type="button" aria-current={part === view.part && "page"} onClick={() => open(part)}>
              {words.parts[part]}
            </button>
          ))}
        </nav>
      </header>
      {fault && <Notice place={words.inAddress(fault.key, fault.fault.column)} fault={fault.fault} text={fault.text} />}
      <main class={view.part} tabIndex={-1}>
        <Shown />
      </main>
    </PageContext.Provider>
  );
}
