import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.js";

const MOST_BYTES = 1 << 20;

interface Props {
  label: string;
  onText(text: string, name: string): void;
}

/** A button to choose a text file. While it is shown, one may also be dropped anywhere on the page. */
export function FileChooser({ label, onText }: Props): JSX.Element {
  const { words } = usePage();
  const [fault, setFault] = useState<"tooLarge" | "unreadable" | null>(null);

  function read(file: File | undefined): void {
    if (!file) return;
    setFault(file.size > MOST_BYTES ? "tooLarge" : null);
    if (file.size > MOST_BYTES) return;
    // Unlike `file.text()`, this follows a byte order mark, which PowerShell writes.
    const reader = new FileReader();
    reader.onload = () => onText(String(reader.result), file.name);
    reader.onerror = () => setFault("unreadable");
    reader.readAsText(file);
  }

  useEffect(() => {
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") read(event.dataTransfer.files[0]);
    }
    const types = ["dragover", "drop"] as const;
    for (const type of types) addEventListener(type, take);
    return () => {
      for (const type of types) removeEventListener(type, take);
    };
  });

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    read(input.files?.[0]);
    // The same file may be chosen again, once the program has been mended.
    input.value = "";
  }

  return (
    <>
      <label class="button primary file">
        <input type="file" onChange={choose} />
        {label}
      </label>
      {fault && <p role="alert">{words.fileFaults[fault]}</p>}
    </>
  );
}
