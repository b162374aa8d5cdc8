import type { EventDocument } from "../../document/types";

export function download(name: string, content: BlobPart, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after it has asked the user where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The event's name, made safe for any file system. */
export function fileName(event: Pick<EventDocument, "info">, extension: string): string {
  const words = event.info.name?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["berger"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}

/** Needs no engine. */
export function downloadEvent(event: EventDocument): void {
  download(fileName(event, "json"), `${JSON.stringify(event, null, 1)}\n`, "application/json");
}
