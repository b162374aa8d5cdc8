import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { downloadEvent } from "../base/download";
import { lazy } from "../base/lazy";
import { Menu } from "../base/Menu";
import { common } from "../base/messages";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { type Format, formats } from "./formats";

const ExportDialog = lazy(() => import("./ExportDialog"));

const backUp = () =>
  import("../backup/Backup").then(
    ({ downloadBackup }) => downloadBackup(),
    () => toast(common().loadFailed),
  );

/** The one place for every file that the page can make of an event. */
export default function Save({ event, startsOpen }: { event: EventDocument; startsOpen?: boolean }) {
  const [format, setFormat] = useState<Format | null>(null);
  const { eventFile, print, backup, names } = formats();
  const items = [
    { ...eventFile, onSelect: () => downloadEvent(event) },
    ...(Object.keys(names) as Format[]).map((each) => ({ ...names[each], onSelect: () => setFormat(each) })),
    { label: print, onSelect: () => navigate("print/crosstable") },
    { label: backup, onSelect: backUp },
  ];
  return (
    <>
      <Menu icon="save" items={items} startsOpen={startsOpen}>
        {common().save}
      </Menu>
      {format && <ExportDialog event={event} format={format} onClose={() => setFormat(null)} />}
    </>
  );
}
