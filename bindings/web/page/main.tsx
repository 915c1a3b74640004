import { render } from "preact";
import { load } from "../src/index.js";
import { HASTY } from "./answers/use-answer.js";
import { hireWith, serve } from "./answers/worker.js";
import { App } from "./app.js";

/** The page says that the browser is too old, unless this hides the message. So it shows if no script can run. */
function start(): void {
  const { classList } = document.documentElement;
  if (!CSS.supports("container-type: size")) return;
  classList.add("running");
  hireWith(document.currentScript?.textContent ?? "");
  load(HASTY).then(
    (core) => render(<App core={core} />, document.getElementById("app") ?? document.body),
    () => classList.remove("running"),
  );
}

if (typeof document === "undefined") serve();
else start();
