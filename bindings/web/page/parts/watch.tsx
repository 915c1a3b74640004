import type { JSX } from "preact";
import { usePage } from "../context.js";
import { OpenInDraw } from "../controls/open-in-draw.js";
import { Theatre } from "../search/theatre.js";
import { withMaze } from "../state/work.js";

export function Watch(): JSX.Element {
  const { words, work, change } = usePage();
  const { now } = work.mazes;
  return (
    <>
      <Theatre
        study={{ ...now, rules: work.rules }}
        onChange={({ rules = work.rules, ...question }, gesture) =>
          change({ rules, ...withMaze(work, question, gesture) })
        }
      />
      <section class="story card">
        <div class="line">
          <p>{words.watchHelp}</p>
          <OpenInDraw question={now} />
        </div>
      </section>
    </>
  );
}
