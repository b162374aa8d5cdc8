import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { language } from "../../sync/language";
import { current, useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { downloadEvent } from "../base/download";
import { lazy } from "../base/lazy";
import { Notice } from "../base/Notice";
import { route } from "../base/route";
import { teams } from "../base/teamViews";
import { Toasts } from "../base/toast";
import { opening } from "../opening/incoming";
import { About } from "./About";
import { Footer, Header } from "./Chrome";
import { TABS } from "./EventHead";
import { EventPage } from "./EventPage";
import { text } from "./messages";
import { Page } from "./pages";
import { Warnings } from "./Warnings";
import "./shell.css";

const Opening = lazy(() => import("../opening/Opening"));
const LiveStatus = lazy(() => import("../live/Status"));
const Arbiter = lazy(() => import("../live/Arbiter"));

teams.Loaded = lazy(() => import("../teams/WithTeams"));

/** These fill the window, with no header or footer. */
const BARE_PAGES = ["display", "print"];

export function App() {
  const lang = language.value;
  const place = route.value;
  const incoming = opening.value;
  const { info, draw, regulations } = useEvent();
  const { name } = info;
  const { id, live } = current.value;
  const isCalculator = !live && !draw && !regulations.teams && regulations.system !== "swiss";

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.title = name ? `${name} — ${text().brand}` : text().title;
  }, [lang, name]);
  useLayoutEffect(() => void scrollTo(0, 0), [place.page]);

  function content() {
    if (!TABS.some((tab) => tab === place.page)) return <Page route={place} />;
    return live?.role === "arbiter" ? <Arbiter key={id} /> : <EventPage key={id} route={place} />;
  }

  return (
    <>
      {BARE_PAGES.includes(place.page) ? (
        <Competitors>
          <Page route={place} />
        </Competitors>
      ) : (
        <div class="site">
          <Header page={place.page} />
          <main class="stack">
            <Warnings />
            {live && <LiveStatus />}
            <Guard>
              <Competitors>{content()}</Competitors>
            </Guard>
            {!place.page && isCalculator && <About />}
          </main>
          <Footer />
        </div>
      )}
      {incoming && <Opening file={incoming.file} />}
      <Toasts />
    </>
  );
}

/** A team event waits for the code that only teams need. */
const Competitors = ({ children }: { children: ComponentChildren }) =>
  isOfTeams(useEvent()) ? <teams.Loaded>{children}</teams.Loaded> : children;

/** A view that throws must not take the way to the other events with it. */
function Guard({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary(reportError);
  const event = useEvent();
  useLayoutEffect(() => void (error && reset()), [event, route.value]);
  if (!error) return <>{children}</>;
  return (
    <Notice kind="error" actions={<Button onClick={() => downloadEvent(event)}>{text().download}</Button>}>
      {text().crashed}
    </Notice>
  );
}
