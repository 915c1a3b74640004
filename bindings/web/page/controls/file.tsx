import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const MOST_BYTES = 1 << 20;

export type FileFault = "tooLarge" | "unreadable" | "notText";

interface Props {
  label: string;
  onText(text: string, name: string): void;
  onFault(fault: FileFault): void;
}

/** A button to choose a text file. While it is shown, one may also be dropped anywhere on the page. */
export function FileChooser({ label, onText, onFault }: Props): JSX.Element {
  function read(file: File | undefined): void {
    if (!file) return;
    if (file.size > MOST_BYTES) {
      onFault("tooLarge");
      return;
    }
    // Unlike `file.text()`, this follows a byte order mark, which PowerShell writes.
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      if (text.includes("\0")) onFault("notText");
      else onText(text, file.name);
    };
    reader.onerror = () => onFault("unreadable");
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
    <label class="button primary file">
      <input type="file" onChange={choose} />
      {label}
    </label>
  );
}
