import { signal } from "@preact/signals";
import { current } from "../../sync/store";

/** "#/print/schedule?event=x" has the page "print" and the rest "schedule". The crosstable's page is "". */
export interface Route {
  page: string;
  rest: string;
}

function parse(): Route {
  const [, page = "", rest = ""] = /^#\/([^/?]*)\/?([^?]*)/.exec(location.hash) ?? [];
  return { page, rest };
}

export const route = signal(parse());
addEventListener("hashchange", () => (route.value = parse()));

/** Takes a path without "#/". With `replace`, Back does not return to the present address. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(history.state, "", `#/${path}`);
  else if (path !== location.hash.slice(2)) history.pushState(history.state, "", `#/${path}`);
  route.value = parse();
}

/** The address of a view that keeps to the open event in whatever window it is opened. */
export const ownAddress = (path: string): string => `#/${path}?event=${current.value.id}`;
