import type { Count } from "../../src/index.js";

export const number = (value: Count): string => value.toLocaleString("en");
export const counted = (count: Count, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const are = (count: number): string => (count === 1 ? "is" : "are");
export const remain = (steps: number): string => `${counted(steps, "step")} ${are(steps)} left`;
