/** A key travels in a link's fragment, which a browser sends to no server. */

import type { Live } from "../../sync/records";
import { isLocalPage } from "../base/links";

/** An organiser who sits at the host itself may call it localhost, which no other device can. */
const reachable = (url: string, { address }: Live) =>
  isLocalPage(url) && !isLocalPage(address) ? address : url;

export const followersLink = (live: Live): string => `${reachable(live.host, live)}e/${live.id}`;

/** The host serves the page too, so the link needs no other site. */
export const keyLink = (live: Live, key: string): string =>
  `${reachable(live.host, live)}#/join/${live.id}/${key}`;
