/** The file given to `berger serve FILE`. src/berger/cli/serve.py answers. */

import type { EventDocument } from "../../document/types";

const ADDRESS = "served-event.json";
const LAST_RUN_KEY = "berger.served-run";

export interface Served {
  name: string;
  event: EventDocument;
}

/** Each run of the command hands its file over once, so that a reload keeps the edits and makes no copy. */
function isNewRun(run: string): boolean {
  try {
    if (localStorage.getItem(LAST_RUN_KEY) === run) return false;
    localStorage.setItem(LAST_RUN_KEY, run);
  } catch {
    // With no storage nothing was kept, so the file is wanted again.
  }
  return true;
}

/** Null, with no request made, anywhere but at an address that `berger serve` could have. */
export async function servedEvent(): Promise<Served | null> {
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  if (!isLocal || location.pathname.lastIndexOf("/") > 0) return null;
  const served: (Served & { run: string }) | null = await fetch(ADDRESS)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  return served?.event && isNewRun(served.run) ? served : null;
}
