import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newGesture } from "./versions.js";

type State<T> = [T, (value: T) => void];

/** State that is `initial` again whenever `key` changes. */
export function useStateFor<T>(key: unknown, initial: T): State<T> {
  const held = useRef({ key, value: initial });
  const [, redraw] = useState({});
  if (held.current.key !== key) held.current = { key, value: initial };
  function set(value: T): void {
    held.current = { key, value };
    redraw({});
  }
  return [held.current.value, set];
}

/** What is typed within so long belongs together. */
const TYPING_MS = 1500;

/** Gives the name of the gesture that a typed text belongs to. That goes on while the text grows or shrinks at its end. */
export function useTyping(): (text: string) => string {
  const last = useRef({ text: "", time: -TYPING_MS, gesture: "" });
  return (text) => {
    const [before, time] = [last.current, performance.now()];
    const goesOn = time - before.time < TYPING_MS && (text.startsWith(before.text) || before.text.startsWith(text));
    last.current = { text, time, gesture: goesOn ? before.gesture : newGesture() };
    return last.current.gesture;
  };
}

/** While `isOn`, calls `tick` before each paint with the milliseconds since the last. */
export function useEachFrame(isOn: boolean, tick: (milliseconds: number) => void): void {
  const latest = useRef(tick);
  latest.current = tick;
  useLayoutEffect(() => {
    if (!isOn) return;
    let last = performance.now();
    let request = requestAnimationFrame(function onFrame(now: number): void {
      request = requestAnimationFrame(onFrame);
      latest.current(Math.max(now - last, 0));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isOn]);
}
