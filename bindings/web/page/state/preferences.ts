// The language and the theme follow the browser until the reader chooses.

import { useLayoutEffect, useState } from "preact/hooks";
import { en, type Words } from "../words/en.js";
import { zh } from "../words/zh.js";
import { recall, save } from "./storage.js";

function useStored(name: string): [string | null, (value: string) => void] {
  const [value, setValue] = useState(() => recall("localStorage", name));
  function store(chosen: string): void {
    save("localStorage", name, chosen);
    setValue(chosen);
  }
  return [value, store];
}

export function useLanguage(): { words: Words; other: Words; switchLanguage(): void } {
  const [chosen, choose] = useStored("language");
  const tag = chosen ?? navigator.languages.find((language) => /^(en|zh)\b/.test(language));
  const [words, other] = tag?.startsWith("zh") ? [zh, en] : [en, zh];
  useLayoutEffect(() => {
    document.documentElement.lang = words.tag;
    document.title = words.title;
  }, [words]);
  return { words, other, switchLanguage: () => choose(other.tag) };
}

export function useTheme(): { isDark: boolean; switchTheme(): void } {
  const [chosen, choose] = useStored("theme");
  const [darkness] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [prefersDark, setPrefersDark] = useState(darkness.matches);
  const isDark = chosen ? chosen === "dark" : prefersDark;
  useLayoutEffect(() => {
    darkness.onchange = (event) => setPrefersDark(event.matches);
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  return { isDark, switchTheme: () => choose(isDark ? "light" : "dark") };
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
