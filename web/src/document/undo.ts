/** One tab's way back through its own steps. */

import { type Edit, invertAll } from "./edits/edit";

const DEPTH = 200;

export type Direction = "undo" | "redo";

export class UndoStack {
  /** The edits that each press would make, the next press last. */
  readonly steps: Record<Direction, Edit[][]> = { undo: [], redo: [] };

  /** With `joins`, the edits are undone together with the step before. */
  add(edits: Edit[], joins = false): void {
    const { undo, redo } = this.steps;
    undo.push([...invertAll(edits), ...((joins && undo.pop()) || [])]);
    if (undo.length > DEPTH) undo.shift();
    redo.length = 0;
  }

  /** `make` says whether the edits could be made. A step that could not is dropped. */
  take(direction: Direction, make: (edits: Edit[]) => boolean): boolean {
    const edits = this.steps[direction].pop();
    if (!edits) return true;
    if (!make(edits)) return false;
    this.steps[direction === "undo" ? "redo" : "undo"].push(invertAll(edits));
    return true;
  }
}
