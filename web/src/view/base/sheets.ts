/** The open dialogs, the front one last. Back closes that one, and the undo keys act on it. */

import type { Direction } from "../../document/undo";

export interface Sheet {
  close(): void;
  step(direction: Direction): void;
}

const sheets: Sheet[] = [];

export const frontSheet = (): Sheet | undefined => sheets.at(-1);

/**
 * Back needs an entry of the browser's history to take away. Removing it when a dialog closes would race with
 * whatever navigates next, so it stays: the next dialog reuses it, and Back passes over it.
 */
const spareEntry = (): string | undefined =>
  history.state?.sheet === location.href ? location.href : undefined;

let lastSpare = spareEntry();

function addSpareEntry(): void {
  lastSpare = location.href;
  if (spareEntry()) return;
  history.replaceState(history.state ?? {}, "");
  history.pushState({ ...history.state, sheet: location.href }, "");
}

addEventListener("popstate", ({ state }) => {
  // A link to the present address also comes here, with no state.
  const isLeavingSpare = state && lastSpare === location.href && !spareEntry();
  lastSpare = spareEntry();
  if (!isLeavingSpare) return;
  if (sheets.length === 0) return history.back();
  if (sheets.length > 1) addSpareEntry();
  frontSheet()?.close();
});

/** Returns the function to call once the dialog has gone. */
export function openSheet(sheet: Sheet): () => void {
  sheets.push(sheet);
  addSpareEntry();
  return () => void sheets.splice(sheets.indexOf(sheet), 1);
}
