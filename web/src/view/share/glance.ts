/** A first look into a share link, while the engine is still on its way. The engine has the last word. */

import { isEvent } from "../../document/event";
import { type EventDocument, VERSION } from "../../document/types";

/** Past any QR code, and still a few megabytes at most once unpacked. */
const LONGEST = 6000;

type Columns = Record<string, unknown[]>;

function records(columns: Columns = {}) {
  const [first = []] = Object.values(columns);
  return first.map((_, row) =>
    Object.fromEntries(
      Object.entries(columns).flatMap(([key, cells]) => (cells[row] === null ? [] : [[key, cells[row]]])),
    ),
  );
}

/** Undefined for anything unusual or damaged. berger/export/link.py defines the format, and a test holds the two equal. */
export async function glance(data: string): Promise<EventDocument | undefined> {
  const letters = data.length <= LONGEST && /^[12]\.([\w-]+)/.exec(data)?.[1];
  if (!letters) return undefined;
  try {
    const bytes = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    const packed = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
    ).json();
    const event = { ...packed, players: records(packed.players), games: records(packed.games) };
    return event.version <= VERSION && isEvent(event) ? event : undefined;
  } catch {
    return undefined;
  }
}
