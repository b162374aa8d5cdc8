import { makeBackup } from "../../sync/library";
import { shelf } from "../../sync/storage";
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

export default function Offer() {
  return (
    <div class="no-print">
      <Notice actions={<BackupButton />}>
        {text().backupOffer} {lastBackupText()}
      </Notice>
    </div>
  );
}
