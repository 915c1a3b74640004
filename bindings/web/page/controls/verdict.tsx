import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Case } from "../../src/index.js";
import type { Scene } from "../board/picture.js";
import { usePage } from "../context.js";
import { keyOf } from "../state/view.js";
import { Prose } from "./prose.js";

/** The answer and the number of paths. With a `scene`, also the words for its path or its reason. */
export function Verdict({ question, scene }: { question: Case; scene?: Scene }): JSX.Element {
  const { core, words } = usePage();
  const { maze, steps } = question;
  const paths = useMemo(() => core.countPaths({ maze, steps }), [keyOf(question)]);

  function detail({ heat, moves, cut }: Scene): string {
    if (paths === 0) return cut ? words.cut(cut, steps, true) : words.onlySearch;
    return heat ? words.heatKey : words.path(moves ?? "");
  }

  return (
    <div role="status" class={paths > 0 ? "verdict yes" : "verdict no"}>
      <p>
        <strong>{paths > 0 ? "YES" : "NO"}</strong> {words.paths(paths, steps)}
      </p>{" "}
      {scene && (
        <p class="detail">
          <Prose text={detail(scene)} />
        </p>
      )}
    </div>
  );
}
