import { useLayoutEffect, useRef, useState } from "preact/hooks";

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

/**
 * Gives the keys of the whole page to `actionOf`. Those that edit text, or choose from a list, stay with their field.
 * The arrows do not stay with the field of T, since it keeps the focus long after T has been set.
 */
export function useKeys(actionOf: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const fields = event.key.startsWith("Arrow") ? "textarea, select" : "textarea, select, [type=number]";
      const action = !(event.target instanceof Element && event.target.matches(fields)) && actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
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
