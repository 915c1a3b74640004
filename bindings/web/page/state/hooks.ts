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

/** Makes a hook whose state outlives its component, so that typed text survives a look at another part. */
export function lasting<T>(initial: T): () => State<T> {
  let kept = initial;
  return function useLasting(): State<T> {
    const [value, setValue] = useState(kept);
    kept = value;
    return [value, setValue];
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
