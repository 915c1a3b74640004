// The language and the theme follow the browser until the reader chooses.

import { useLayoutEffect, useState } from "preact/hooks";
import { en, type Words } from "../words/en.js";
import { zh } from "../words/zh.js";

/** A browser may deny storage, and then the choice lasts until a reload. */
function useStored(name: string): [string | null, (value: string) => void] {
  function withStorage<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }
  const [value, setValue] = useState(() => withStorage((storage) => storage.getItem(`tempter-${name}`)));
  function store(chosen: string): void {
    withStorage((storage) => storage.setItem(`tempter-${name}`, chosen));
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

const darkness = matchMedia("(prefers-color-scheme: dark)");

export function useTheme(): { isDark: boolean; switchTheme(): void } {
  const [chosen, choose] = useStored("theme");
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
