/** The address of a share link. The engine packs and unpacks what it carries. */

export const shareLink = (pageUrl: string, data: string): string =>
  `${pageUrl.split(/[?#]/)[0]}#/share/${data}`;

/** A link to such a page would open on no other device. */
export function isLocalPage(pageUrl: string): boolean {
  const { protocol, hostname } = new URL(pageUrl);
  return (
    !protocol.startsWith("http") || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)
  );
}
