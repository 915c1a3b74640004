import { useMemo, useRef, useState } from "preact/hooks";
import type { Cut, Frame } from "../../src/index.js";
import { useEachFrame, useStateFor } from "../state/hooks.js";
import type { Run } from "./survey.js";

/** Events a second. */
export const SPEEDS = [1, 4, 16, 100, 10_000, 1_000_000];
/** A cut has a sentence to read, so it is shown for so many events' time. */
const CUT_EVENTS = 4;
/** After a slow paint, or a while in a hidden tab, the player does not hurry to catch up. */
const LONGEST_TICK_MS = 50;

export interface Player {
  frame: Frame;
  /** The cut that is being shown. One that ends the search at its root stays to be read. */
  cut: Cut | null;
  /** The events that are known so far. */
  length: number;
  isPlaying: boolean;
  isAtEnd: boolean;
  speed: number;
  setSpeed(speed: number): void;
  play(): void;
  pause(): void;
  /** Pauses after so many events. With Infinity it keeps up with the count. */
  seek(events: number): void;
}

/** `onSetOff` is called when it is told to go on, for which the count must go on too. */
export function usePlayer(run: Run, playsAtOnce: boolean, onSetOff: () => void): Player {
  const [wanted, setPosition] = useStateFor(run, 0);
  const position = wanted === Infinity ? run.progress.events : wanted;
  const [wantsToPlay, setWantsToPlay] = useState(playsAtOnce);
  const [speed, setSpeed] = useState(4);
  const [frame, cut] = useMemo((): [Frame, Cut | null] => {
    const now = run.search.frame(position);
    const { event } = now.event?.kind === "end" && now.event.stage === "root" ? run.search.frame(now.events - 1) : now;
    return [now, event?.kind === "cut" ? event.cut : null];
  }, [run, position]);
  const isAtEnd = frame.event?.kind === "end";

  const owed = useRef(0);
  useEachFrame(wantsToPlay && !isAtEnd, (milliseconds) => {
    owed.current += (Math.min(milliseconds, LONGEST_TICK_MS) * speed) / 1000;
    const events = Math.floor(owed.current) - (cut ? CUT_EVENTS - 1 : 0);
    if (events < 1) return;
    owed.current %= 1;
    setPosition(frame.events + events);
  });

  return {
    frame,
    cut,
    length: Math.max(run.progress.events, frame.events),
    isPlaying: (wantsToPlay || wanted === Infinity) && !isAtEnd,
    isAtEnd,
    speed,
    setSpeed,
    play() {
      onSetOff();
      setPosition(isAtEnd ? 0 : frame.events);
      setWantsToPlay(true);
    },
    pause() {
      setWantsToPlay(false);
      setPosition(frame.events);
    },
    seek(events) {
      if (events === Infinity) onSetOff();
      setWantsToPlay(false);
      setPosition(events);
    },
  };
}
