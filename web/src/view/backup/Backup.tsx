import { hasResults } from "../../document/event";
import type { EventDocument } from "../../document/types";
import { makeBackup } from "../../sync/library";
import { standings } from "../../sync/standings";
import { shelf } from "../../sync/storage";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { download } from "../base/download";
import { Notice } from "../base/Notice";
import { text } from "./messages";

export const downloadBackup = (): void =>
  download(`berger-backup-${new Date().toISOString().slice(0, 10)}.json`, makeBackup(), "application/json");

export const BackupButton = () => (
  <Button icon="save" onClick={downloadBackup}>
    {text().backUp}
  </Button>
);

export function lastBackupText(): string {
  const { lastBackup } = shelf.settings();
  return lastBackup ? text().lastBackup(dateText(lastBackup)) : text().noBackup;
}

/** Unlike a table typed in for one answer. */
const isRunHere = ({ info, games }: EventDocument) => Boolean(info.name) || games.some(({ round }) => round);

/** For a finished event, until a backup holds its last change. */
export function BackupOffer() {
  const { event, updated } = current.value;
  const isOver = standings.value.value?.provisional === false && hasResults(event);
  if (!isOver || !isRunHere(event) || updated <= (shelf.settings().lastBackup ?? 0)) return null;
  return (
    <div class="no-print">
      <Notice actions={<BackupButton />}>
        {text().backupOffer} {lastBackupText()}
      </Notice>
    </div>
  );
}
