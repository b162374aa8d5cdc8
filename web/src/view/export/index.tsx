import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { downloadBackup, lastBackupText } from "../backup/Backup";
import { text as backup } from "../backup/messages";
import { downloadEvent } from "../base/download";
import { lazy } from "../base/lazy";
import { Menu } from "../base/Menu";
import { navigate } from "../base/route";
import { type Format, formats } from "./formats";

const ExportDialog = lazy(() => import("./ExportDialog"));

/** The one place for every file that the page can make of an event. */
export default function Save({ event }: { event: EventDocument }) {
  const [format, setFormat] = useState<Format | null>(null);
  const { button, eventFile, print, names } = formats();
  const items = [
    { ...eventFile, onSelect: () => downloadEvent(event) },
    ...(Object.keys(names) as Format[]).map((each) => ({ ...names[each], onSelect: () => setFormat(each) })),
    { label: print, onSelect: () => navigate("print/crosstable") },
    { label: backup().backUp, hint: lastBackupText(), onSelect: downloadBackup },
  ];
  return (
    <>
      <Menu icon="save" items={items}>
        {button}
      </Menu>
      {format && <ExportDialog event={event} format={format} onClose={() => setFormat(null)} />}
    </>
  );
}
