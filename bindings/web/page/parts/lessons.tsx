import type { JSX } from "preact";
import { locate } from "../board/grid.js";
import { usePage } from "../context.js";
import { keepFocus } from "../controls/focus.js";
import { OpenInDraw } from "../controls/open-in-draw.js";
import { Prose } from "../controls/prose.js";
import { LESSONS } from "../lessons.js";
import { Theatre } from "../search/theatre.js";
import { keyOf, lessonOf, type Study } from "../state/work.js";

export function Lessons(): JSX.Element {
  const { words, work, change } = usePage();
  const { lesson } = work;
  const usual = LESSONS[lesson.index] ?? LESSONS[0];
  const { title, text } = words.lessons[usual.topic];
  const isOtherMaze = keyOf(lesson) !== keyOf(usual);
  const isChanged = isOtherMaze || `${lesson.rules}` !== `${usual.rules}`;
  const next = (lesson.index + 1) % LESSONS.length;
  const open = (index: number): void => change({ lesson: lessonOf(index) });

  function reset(): void {
    keepFocus();
    open(lesson.index);
  }

  return (
    <>
      <section class="intro">
        <div class="row">
          {LESSONS.map(({ topic }, index) => (
            <button
              key={topic}
              type="button"
              class="dot"
              aria-label={`${index + 1}. ${words.lessons[topic].title}`}
              title={words.lessons[topic].title}
              aria-current={index === lesson.index && "step"}
              onClick={() => open(index)}
            >
              {index + 1}
            </button>
          ))}
          <button type="button" class="primary far" onClick={() => open(next)}>
            {next > 0 ? words.nextLesson : words.firstLesson}
          </button>
        </div>
        <div class="line">
          <h2 aria-live="polite">{title}</h2>
          <button type="button" class={isChanged ? "link" : "link unseen"} onClick={reset}>
            {words.resetLesson}
          </button>
        </div>
      </section>
      <p class="story lesson" aria-live="polite">
        <Prose text={isOtherMaze ? words.otherMaze : text} />
      </p>
      <Theatre
        key={lesson.index}
        study={lesson}
        onChange={(changes) => change({ lesson: { ...lesson, ...changes } })}
        playsAtOnce
        exhibit={usual.topic === "copiedParity" && <CopiedCheck study={lesson} />}
      />
      <div class="row closing">
        <OpenInDraw question={lesson} />
      </div>
    </>
  );
}

/** What a program with the wrong parity rule does. */
function CopiedCheck({ study: { maze, steps } }: { study: Study }): JSX.Element {
  const { words } = usePage();
  const [start = 0, door = 0] = (["S", "D"] as const).map((end) => {
    const [row, column] = locate(maze, end) ?? [0, 0];
    return (row + column) % 2;
  });
  const saysNo = start + door !== steps % 2;
  const sum = `${start} + ${door} ${saysNo ? "≠" : "="} ${steps % 2}`.replaceAll(" ", "\u00A0");
  return (
    <p class="verdict no exhibit">
      <span>
        <strong>{saysNo ? "NO" : "…"}</strong> {words.copiedCheck(sum, saysNo)}
      </span>
    </p>
  );
}
