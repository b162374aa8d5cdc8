import { competitors, isOfTeams } from "../../document/competitors";
import { openConflicts } from "../../document/log";
import { proposal } from "../../sync/proposal";
import { isSwiss } from "../../sync/standings";
import { current } from "../../sync/store";
import { BackupOffer } from "../backup";
import { eventName } from "../base/labels";
import { lazy } from "../base/lazy";
import type { Route } from "../base/route";
import { useUndoKeys } from "../base/undoKeys";
import { TablePage } from "../table/TablePage";
import { EventHead } from "./EventHead";
import { Page } from "./pages";

const LateEntry = lazy(() => import("../schedule/LateEntry"));
const Conflicts = lazy(() => import("../history/Conflicts"));

/** The open event: its head, and the view of the chosen tab. */
export function EventPage({ route }: { route: Route }) {
  const { event, log, live, canUndo, canRedo } = current.value;
  useUndoKeys();
  return (
    <>
      {route.page && <h1 class="visually-hidden no-print">{eventName(event)}</h1>}
      <EventHead
        page={route.page}
        name={event.info.name ?? ""}
        ofTeams={isOfTeams(event)}
        hasHistory={log.length > 0}
        canUndo={canUndo}
        canRedo={canRedo}
      />
      {!live && openConflicts(log).length > 0 && <Conflicts />}
      {proposal.value && <LateEntry {...proposal.value} />}
      {route.page ? <Page route={route} /> : <TablePage event={competitors(event)} isSwiss={isSwiss.value} />}
      {route.page && <BackupOffer />}
    </>
  );
}
