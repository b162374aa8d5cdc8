/** Fetches and unpacks the engine's files, once for all workers. */

import { paths, sizes } from "virtual:engine-files";
import { downloaded } from "./progress";

/** A slow line may take as long as it needs; only a silent one is given up. */
const STALL_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;

const downloads = new Map<string, Promise<ArrayBuffer>>();

/** Unpacked bytes so far, of the files that are on their way together. */
const received = new Map<string, number>();
let underWay = 0;

function count(name: string, bytes: number): void {
  received.set(name, (received.get(name) ?? 0) + bytes);
  let [done, whole] = [0, 0];
  for (const [each, part] of received) [done, whole] = [done + part, whole + (sizes[each] ?? 0)];
  downloaded.value = Math.floor((100 * done) / Math.max(whole, done, 1)) / 100;
}

/** Some hosts send a .gz file as an encoding, and then the browser has unpacked it already. */
async function gunzipped(body: ReadableStream): Promise<ReadableStream> {
  const [head, whole] = body.tee();
  const reader = head.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // a broken download is reported by the other branch
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/** The single-file calculator holds each file as a data: URL, in an element named by the path. */
const addressOf = (path: string) => document.getElementById(path)?.textContent ?? path;

async function fetchFile(name: string): Promise<ArrayBuffer> {
  const path = paths[name] ?? name;
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  underWay++;
  count(name, 0);
  try {
    const response = await fetch(addressOf(path), { signal: stalled.signal, priority: "low" });
    // A hotel's login page, or a host that answers every unknown path with its index, is no engine.
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || !response.body || isPage) throw new Error(`${path}: not served (${response.status})`);
    const watched = new TransformStream({
      transform(part, stream) {
        clearTimeout(timer);
        timer = watch();
        count(name, part.length);
        stream.enqueue(part);
      },
    });
    return await new Response((await gunzipped(response.body)).pipeThrough(watched)).arrayBuffer();
  } finally {
    clearTimeout(timer);
    if (!--underWay) {
      received.clear();
      downloaded.value = null;
    }
  }
}

export function download(name: string): Promise<ArrayBuffer> {
  const file = downloads.get(name) ?? fetchFile(name);
  downloads.set(name, file);
  file.catch(() => downloads.delete(name));
  return file;
}

/** After a crash, since a damaged file may be its cause. */
export const forgetDownloads = (): void => downloads.clear();
