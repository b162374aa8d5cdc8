/** Pairing a Swiss. All but `cautions` need the pairing pack. */

import type { EventDocument, PlayerId } from "../../document/types";
import type { Message } from "../protocol";

export interface PairedRound {
  /** With the round in it. */
  event: EventDocument;
  round: number;
  /** The rules that the round breaks, and what else the organiser should know. */
  warnings: Message[];
}

/** "relaxed" lets players meet who were to be kept apart. "hand" only makes a start for pairing by hand. */
export type PairingWay = "rules" | "relaxed" | "hand";

declare module "../protocol" {
  interface Operations {
    "swiss.load": { args: object; value: null };
    /** What to know before the next round is paired. */
    "swiss.cautions": { args: { event: EventDocument }; value: Message[] };
    "swiss.pair": { args: { event: EventDocument; way: PairingWay }; value: PairedRound };
    /** A paired round with other boards. White comes first. */
    "swiss.arrange": {
      args: { event: EventDocument; round: number; boards: PlayerId[][]; bye: PlayerId | null };
      value: PairedRound;
    };
    /** The sentences for each of the players. */
    "swiss.reasons": {
      args: { event: EventDocument; round: number; players: PlayerId[] };
      value: string[][];
    };
  }
}
