import { render } from "preact";
import { load } from "../src/index.js";
import { App } from "./app.js";
import { en } from "./words/en.js";
import { zh } from "./words/zh.js";

const root = document.getElementById("app") ?? document.body;
load().then(
  (core) => render(<App core={core} />, root),
  () => render(<p role="alert">{`${en.cannotStart} ${zh.cannotStart}`}</p>, root),
);
