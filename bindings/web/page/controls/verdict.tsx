import type { ComponentChildren, JSX } from "preact";
import type { Facts } from "../answers/use-answer.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { Prose } from "./prose.js";

interface Props {
  tone: "yes" | "no" | "open";
  word: string;
  summary: string;
  isWaiting?: boolean;
  children?: ComponentChildren;
}

/** A result in a word and a sentence. */
export function Status({ tone, word, summary, isWaiting, children }: Props): JSX.Element {
  return (
    <div role="status" aria-busy={isWaiting ?? false} class={`verdict ${tone}`}>
      <p>
        <strong>{word}</strong> {summary}
      </p>{" "}
      {children}
    </div>
  );
}

/** The answer and the number of paths. With a `scene`, also the words for its path or its reason. */
export function Verdict({ facts, scene }: { facts: Facts; scene?: Scene }): JSX.Element {
  const { words } = usePage();
  const { question, why, paths } = facts;
  const { steps } = question;

  function status(): Props {
    if (why.isWaiting) return { tone: "open", word: "…", summary: words.working };
    if (!why.value) return { tone: "open", word: words.unknown, summary: words.gaveUp };
    if (!why.value.path) return { tone: "no", word: "NO", summary: words.paths(0, steps) };
    const summary = paths.value ? words.paths(paths.value, steps) : words.uncounted(steps, paths.isWaiting);
    return { tone: "yes", word: "YES", summary };
  }

  function detail({ heat, moves, cut }: Scene): string {
    if (!why.value) return why.isWaiting ? "" : words.gaveUpHelp;
    if (!why.value.path) return cut ? words.cut(cut, steps, true) : words.onlySearch;
    return heat ? words.heatKey : words.path(moves ?? "");
  }

  return (
    <Status {...status()} isWaiting={why.isWaiting || paths.isWaiting}>
      {scene && (
        <p class="detail">
          <Prose text={detail(scene)} />
        </p>
      )}
    </Status>
  );
}
