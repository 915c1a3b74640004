import type { JSX } from "preact";
import { usePage } from "../context.js";
import { keepFocus } from "../controls/focus.js";
import { Prose } from "../controls/prose.js";
import { LESSONS } from "../lessons.js";
import { writeAddress } from "../state/address.js";
import { keyOf, lessonView } from "../state/view.js";
import { Watch } from "./watch.js";

export function Lessons(): JSX.Element {
  const { words, view, change } = usePage();
  const { title, text } = words.lessons[(LESSONS[view.lesson] ?? LESSONS[0]).topic];
  const isChanged = writeAddress(view) !== writeAddress(lessonView(view.lesson));
  const isOtherMaze = keyOf(view) !== keyOf(lessonView(view.lesson));
  const next = (view.lesson + 1) % LESSONS.length;

  function reset(): void {
    keepFocus();
    change(lessonView(view.lesson));
  }

  return (
    <>
      <section class="intro card">
        <div class="row">
          {LESSONS.map(({ topic }, index) => (
            <button
              key={topic}
              type="button"
              class="dot"
              aria-label={`${index + 1}. ${words.lessons[topic].title}`}
              title={words.lessons[topic].title}
              aria-current={index === view.lesson && "step"}
              onClick={() => change(lessonView(index))}
            >
              {index + 1}
            </button>
          ))}
          <button type="button" class="primary far" onClick={() => change(lessonView(next))}>
            {next > 0 ? words.nextLesson : words.firstLesson}
          </button>
        </div>
        <div class="lesson" aria-live="polite">
          <h2>{title}</h2>
          <button type="button" class={isChanged ? "link" : "link unseen"} onClick={reset}>
            {words.resetLesson}
          </button>
          <p class={isOtherMaze ? "unseen" : undefined}>
            <Prose text={text} />
          </p>
          {isOtherMaze && <p>{words.otherMaze}</p>}
        </div>
      </section>
      <Watch key={view.lesson} />
    </>
  );
}
