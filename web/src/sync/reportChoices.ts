/** An event that has no choices for its report yet takes those last made on this device. */

import { useMemo } from "preact/hooks";
import { setReport } from "../document/edits/report";
import type { EventDocument, Report } from "../document/types";
import { shelf } from "./storage";
import { current, edit, useEvent } from "./store";

const choicesOf = (event: EventDocument): Report => event.report ?? shelf.settings().report ?? {};

export function useReportedEvent(): EventDocument & { report: Report } {
  const event = useEvent();
  return useMemo(() => ({ ...event, report: choicesOf(event) }), [event]);
}

export function chooseForReport(fields: Report, group?: string): void {
  const report = { ...choicesOf(current.value.event), ...fields };
  edit(setReport(report), group);
  shelf.remember({ report });
}
