import { event as example } from "virtual:example";
import { hasResults } from "../../document/event";
import { isSame } from "../../document/values";
import { makeBackup } from "../../sync/library";
import { standings } from "../../sync/standings";
import { shelf } from "../../sync/storage";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { download } from "../base/download";
import { Notice } from "../base/Notice";
import { text } from "./messages";

export function BackupButton() {
  const backUp = () =>
    download(`berger-backup-${new Date().toISOString().slice(0, 10)}.json`, makeBackup(), "application/json");
  return (
    <Button icon="save" onClick={backUp}>
      {text().backUp}
    </Button>
  );
}

export function lastBackupText(): string {
  const { lastBackup } = shelf.settings();
  return lastBackup ? text().lastBackup(dateText(lastBackup)) : text().noBackup;
}

/** For a finished event, until a backup holds its last change. */
export function BackupOffer() {
  const { event, updated } = current.value;
  const isOver = standings.value.value?.provisional === false && hasResults(event);
  if (!isOver || isSame(event, example) || updated <= (shelf.settings().lastBackup ?? 0)) return null;
  return (
    <div class="no-print">
      <Notice actions={<BackupButton />}>
        {text().backupOffer} {lastBackupText()}
      </Notice>
    </div>
  );
}
