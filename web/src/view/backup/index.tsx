import { hasResults } from "../../document/event";
import { standings } from "../../sync/standings";
import { shelf } from "../../sync/storage";
import { current } from "../../sync/store";
import { lazy } from "../base/lazy";

const Offer = lazy(() => import("./Backup"));

/** For a finished event, until a backup holds its last change. Not for a table typed in for one answer. */
export function BackupOffer() {
  const { event, updated } = current.value;
  const isRunHere = Boolean(event.info.name) || event.games.some(({ round }) => round);
  const isOver = standings.value.value?.provisional === false && hasResults(event);
  return isRunHere && isOver && updated > (shelf.settings().lastBackup ?? 0) ? <Offer /> : null;
}
