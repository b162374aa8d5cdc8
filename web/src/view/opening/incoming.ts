/** Takes whatever is dropped or pasted on the page to the dialog that opens it. */

import { signal } from "@preact/signals";

/** Null while the dialog is closed. Without a file it offers to choose one or to paste. */
export const opening = signal<{ file?: File } | null>(null);

/** Pasted text is a file with no name. */
export function openText(text: string): void {
  opening.value = { file: new File([text], "") };
}

function onPaste(paste: ClipboardEvent): void {
  const text = paste.clipboardData?.getData("text/plain") ?? "";
  const [file] = paste.clipboardData?.files ?? [];
  const field = (paste.target as Element).closest?.("input, textarea");
  // Several lines cannot be meant for a name in the crosstable.
  const isForField = field && !(field.closest(".crosstable") && text.trim().includes("\n"));
  if (text.trim() && !isForField) openText(text);
  else if (file && !text) opening.value = { file };
  else return;
  paste.preventDefault();
}

export function acceptDropsAndPastes(): void {
  addEventListener("paste", onPaste);
  addEventListener("dragover", (drag) => drag.dataTransfer?.types.includes("Files") && drag.preventDefault());
  addEventListener("drop", (drop) => {
    const [file] = drop.dataTransfer?.files ?? [];
    if (!file) return;
    drop.preventDefault();
    opening.value = { file };
  });
}
