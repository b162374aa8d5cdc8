import { lastPairedRound } from "../../document/swiss";
import { isSwiss } from "../../sync/standings";
import { current } from "../../sync/store";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";

/** Call it after a result or a bye of this round has been changed. */
export function noteCorrection(round: number | null | undefined): void {
  if (isSwiss.value && round && round < lastPairedRound(current.value.event)) toastWithUndo(text().laterKept);
}
