import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { downloadEvent } from "../base/download";
import { lazy } from "../base/lazy";
import { Menu } from "../base/Menu";
import { type Format, formats } from "./formats";

const ExportDialog = lazy(() => import("./ExportDialog"));

export default function Export({ event }: { event: EventDocument }) {
  const [format, setFormat] = useState<Format | null>(null);
  const { button, eventFile, names } = formats();
  const items = (Object.keys(names) as Format[]).map((each) => ({
    ...names[each],
    onSelect: () => setFormat(each),
  }));
  return (
    <>
      <Menu items={[...items, { ...eventFile, onSelect: () => downloadEvent(event) }]}>{button}</Menu>
      {format && <ExportDialog event={event} format={format} onClose={() => setFormat(null)} />}
    </>
  );
}
