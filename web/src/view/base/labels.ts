/** How players, events and results are written on the page. */

import { computed } from "@preact/signals";
import type { EventDocument, Game, Player, PlayerId, Result } from "../../document/types";
import { decimals } from "../../sync/language";
import { shownEvent } from "./catalogue";
import { common } from "./messages";

/** `row` counts from 0. */
export const playerName = (player: Player, row: number): string =>
  player.name.trim() ? player.name : common().defaultName(player.number || row + 1);

export const playerNames = (event: EventDocument): Map<PlayerId, string> =>
  new Map(event.players.map((player, row) => [player.id, playerName(player, row)]));

export const eventName = (event: EventDocument): string => event.info.name?.trim() || common().untitled;

/** For each result: the first player's crosstable cell, and the score of the game. */
const SIGNS: Record<Result, [string, string]> = {
  "1-0": ["1", "1–0"],
  "1/2-1/2": ["½", "½–½"],
  "0-1": ["0", "0–1"],
  "+/-": ["+", "+ : −"],
  "-/+": ["−", "− : +"],
  "-/-": ["−", "− : −"],
  "1/2-0": ["½", "½–0"],
  "0-1/2": ["0", "0–½"],
  "0-0": ["0", "0–0"],
  annulled: ["∅", "∅"],
  "*": ["", ""],
};

/** Says who won or stayed away, where the players are shown as equals and not as a row and a column. */
export function resultText(result: Result, first = "", second = ""): string {
  const { wins, absent, results } = common();
  const named: Partial<Record<Result, string>> = {
    "1-0": wins(first),
    "0-1": wins(second),
    "+/-": absent(second),
    "-/+": absent(first),
  };
  return named[result] ?? results[result];
}

/** Draughts writes its points in the cells: 2, 1 and 0. */
export function isTwoPoints({ regulations }: EventDocument): boolean {
  const { win, draw, loss = 0 } = regulations.scoring ?? {};
  return Number(win) === 2 && Number(draw) === 1 && Number(loss) === 0;
}

export const showsTwoPoints = computed(() => isTwoPoints(shownEvent()));

const IN_TWO_POINTS: Record<string, string> = { "1": "2", "½": "1" };
/** Half points as the page shows them. */
export function pointsText(points: number | string): string {
  const written = String(points);
  const shown = decimals.value ? written : written.replace(/^(-?)0?(\d*)\.5$/, "$1$2½");
  return shown.replace(".", common().decimalMark);
}

/** Of a match, the game points so far. */
export const outcomeText = ({ points, result }: Game): string =>
  points?.map(pointsText).join(" : ") ?? scoreText(result);

export const cellSign = (result: Result, twoPoints = false): string =>
  (twoPoints && IN_TWO_POINTS[SIGNS[result][0]]) || SIGNS[result][0];
export const scoreText = (result: Result): string =>
  SIGNS[result][1].replace(/[1½]/g, (sign) => (showsTwoPoints.value && IN_TWO_POINTS[sign]) || sign);
