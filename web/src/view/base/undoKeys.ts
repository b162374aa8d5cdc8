import { useLayoutEffect } from "preact/hooks";
import { frontSheet } from "./sheets";
import { stepOrExplain } from "./toast";

/** Ctrl+Z and Ctrl+Y act on what is in front. A field that writes straight into the event shares its undo. */
function undoByKeys(press: KeyboardEvent): void {
  const typing = "textarea, input:not([data-undoable], [type=checkbox], [type=radio])";
  if (!(press.ctrlKey || press.metaKey) || press.altKey || (press.target as Element).matches(typing)) return;
  // In a Russian layout only the key's position tells which it is.
  const letter = /^[a-z]$/i.test(press.key) ? press.key.toUpperCase() : press.code.replace("Key", "");
  if (letter !== "Z" && letter !== "Y") return;
  press.preventDefault();
  (frontSheet()?.step ?? stepOrExplain)(letter === "Y" || press.shiftKey ? "redo" : "undo");
}

export function useUndoKeys(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", undoByKeys);
    return () => removeEventListener("keydown", undoByKeys);
  }, []);
}
