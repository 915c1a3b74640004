import type { JSX } from "preact";
import type { Cell, Step } from "../../src/index.js";
import { at, line, middle } from "./shapes.js";

/** What the steps of a hint have shown. */
export interface Argument {
  shown: Step[];
  /** The cells that the words speak of, besides that of the `latest` step. */
  marked: Cell[];
  latest?: Step;
  isChequered?: boolean;
}

const CROSS = "M-5-5 5 5M-5 5 5-5";

function fact({ cell, shows, line: ends, number }: Step): JSX.Element | JSX.Element[] {
  if (ends)
    return shows === "line" ? <path class="forced" d={line(ends)} /> : at([middle(ends)], () => <path d={CROSS} />);
  const label = { number, start: "S", end: "D" }[shows as string];
  return at([cell], () =>
    label ? <text>{label}</text> : shows === "needed" ? <circle r={4} /> : shows === "noStart" && <path d={CROSS} />,
  );
}

/** What is only supposed has another colour and shorter dashes. */
export function Facts({ argument: { shown, latest } }: { argument: Argument }): JSX.Element {
  return (
    <>
      {shown.map((step) => (
        <g
          key={step.text}
          data-shows={step.shows}
          class={`fact${step.depth ? " supposed" : ""}${step === latest ? " latest" : ""}`}
        >
          {fact(step)}
        </g>
      ))}
      {at(latest && [latest.cell], () => (
        <path class="frame" d="M-18-8v-10h10M8-18h10v10M18 8v10h-10M-8 18h-10v-10" />
      ))}
    </>
  );
}
