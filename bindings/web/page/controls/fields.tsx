import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { usePage } from "../context.js";
import { keepFocus } from "./focus.js";

interface TextProps {
  id: string;
  text: string;
  rows: number;
  onInput(text: string): void;
}

export function TextBox({ id, text, rows, onInput }: TextProps): JSX.Element {
  return (
    <textarea
      id={id}
      rows={rows}
      spellcheck={false}
      autocapitalize="off"
      value={text}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

/** A box to paste into, under its heading. */
export function PasteBox({ title, ...box }: TextProps & { title: string }): JSX.Element {
  return (
    <>
      <h2>
        <label for={box.id}>{title}</label>
      </h2>
      <TextBox {...box} />
    </>
  );
}

interface ChipProps {
  label: string;
  title?: string;
  isOn: boolean;
  onToggle(): void;
}

export function Chip({ label, title, isOn, onToggle }: ChipProps): JSX.Element {
  return (
    <label class={isOn ? "chip on" : "chip"} title={title}>
      <input type="checkbox" checked={isOn} onChange={onToggle} />
      {label}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  name(option: T): string;
  isBarred?(option: T): boolean;
  onChange(option: T): void;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, name, isBarred, onChange } = props;
  const isPointed = useRef(false);

  /** Who chooses with the pointer has done with the list, and the next keys are the page's. */
  function choose(index: number): void {
    if (isPointed.current) keepFocus();
    onChange(options[index] ?? value);
  }

  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onPointerDown={() => {
        isPointed.current = true;
      }}
      onKeyDown={() => {
        isPointed.current = false;
      }}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map((option) => (
        <option key={option} value={option} disabled={isBarred?.(option) ?? false}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

/** A button that copies `text`. Where the browser refuses, the text is shown, selected. */
export function Copy({ label, text }: { label: string; text: string }): JSX.Element {
  const { words } = usePage();
  const [tried, setTried] = useState<{ text: string; isCopied: boolean } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, isCopied: true });
    } catch {
      setTried({ text, isCopied: false });
    }
  }

  const result = tried?.text === text ? tried : null;
  return (
    <>
      <button type="button" onClick={copy}>
        {label}
      </button>
      <span aria-live="polite">{result && (result.isCopied ? words.copied : words.notCopied)}</span>
      {result?.isCopied === false && <textarea readOnly aria-label={label} value={text} ref={select} />}
    </>
  );
}

function select(area: HTMLTextAreaElement | null): void {
  area?.select();
}
