import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isAskedEventGone } from "../../sync/store";
import { lazy } from "../base/lazy";
import { Notice } from "../base/Notice";
import { navigate, type Route } from "../base/route";
import { About } from "./About";
import { text } from "./messages";

const Join = lazy(() => import("../live/Join"));

/** By the first word of the address. Each is fetched when it is first shown. */
const PAGES = new Map<string, ComponentType<{ rest: string }>>([
  ["players", lazy(() => import("../players/Setup"))],
  ["tables", lazy(() => import("../schedule/Tables"))],
  ["rounds", lazy(() => import("../rounds/Rounds"))],
  ["display", lazy(() => import("../projector/Display"))],
  ["report", lazy(() => import("../report/Report"))],
  ["diplomas", lazy(() => import("../report/Diplomas"))],
  ["season", lazy(() => import("../season/Season"))],
  ["print", lazy(() => import("../print/Print"))],
  ["share", lazy(() => import("../share/Received"))],
  ["live", lazy(() => import("../live/Publishing"))],
  ["poster", lazy(() => import("../live/Poster"))],
  ["join", Join],
  ["host-key", Join],
  ["events", lazy(() => import("../events/Events"))],
  ["help", About],
]);

export function Page({ route }: { route: Route }) {
  const View = PAGES.get(route.page);
  useLayoutEffect(() => void (View || navigate("", { replace: true })), [View]);
  if (isAskedEventGone()) {
    return (
      <Notice kind="warning" actions={<a href="#/events">{text().events}</a>}>
        {text().eventGone}
      </Notice>
    );
  }
  return View ? <View rest={route.rest} /> : null;
}
