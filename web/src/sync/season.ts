/** The season that this device keeps: which events, how they count, and who was said to be whom. */

import { signal } from "@preact/signals";
import { competitors } from "../document/competitors";
import { isListOfRecords, isRecord } from "../document/values";
import type { SeasonArgs } from "../engine/operations/report";
import type { ListedEvent, Season, SeasonEntry } from "./records";
import { shelf } from "./storage";

const EMPTY: Season = { title: "", events: [], best: null, placePoints: null, answers: [] };

const stored = (): Season => ({ ...EMPTY, ...shelf.settings().season });

export const season = signal(stored());
addEventListener("storage", () => (season.value = stored()));

export function changeSeason(fields: Partial<Season>): void {
  season.value = { ...season.value, ...fields };
  shelf.remember({ season: season.value });
}

/** In the order in which they were chosen, without those since deleted. */
export const chosenEvents = ({ events }: Season, listed: ListedEvent[]): ListedEvent[] =>
  events.flatMap((id) => listed.filter((each) => each.id === id && !each.deleted));

/** The same season where its events go by other ids, without those that have none. */
export function withEventIds(own: Season, ids: Pick<Map<string, string>, "get">): Season {
  const answers = own.answers.map(({ entries, isSame }) => ({
    entries: entries.map(({ event, player }) => ({ event: ids.get(event) ?? "", player })),
    isSame,
  }));
  return {
    ...own,
    events: own.events.flatMap((id) => ids.get(id) ?? []),
    answers: answers.filter(({ entries }) => entries.every(({ event }) => event)),
  };
}

export function followCopy(original: string, copy: string): void {
  if (season.value.events.includes(copy)) return;
  changeSeason(withEventIds(season.value, { get: (id) => (id === original ? copy : id) }));
}

const areTexts = (list: unknown) => Array.isArray(list) && list.every((each) => typeof each === "string");

export const isSeason = (value: unknown): value is Season =>
  isRecord(value) &&
  typeof value.title === "string" &&
  areTexts(value.events) &&
  areTexts(value.placePoints ?? []) &&
  Number.isInteger(value.best ?? 0) &&
  isListOfRecords(value.answers) &&
  (value.answers as Season["answers"]).every(({ entries }) => isListOfRecords(entries));

/** The engine names an event by its position, which changes, so answers are kept by the event's id. */
export function seasonArgs({ title, best, placePoints, answers }: Season, chosen: ListedEvent[]): SeasonArgs {
  function named({ event, player }: SeasonEntry): string[] {
    const at = chosen.findIndex(({ id }) => id === event);
    const document = chosen[at]?.document;
    const isThere = document && competitors(document).players.some(({ id }) => id === player);
    return isThere ? [`${at + 1}:${player}`] : [];
  }
  const keys = (isSame: boolean) =>
    answers
      .filter((answer) => answer.isSame === isSame)
      .map(({ entries }) => entries.flatMap(named))
      .flatMap((pair) => (pair.length === 2 ? pair.join("=") : []));
  const events = chosen.map(({ document }) => document);
  return { events, title, best, placePoints: placePoints ?? [], same: keys(true), different: keys(false) };
}

export function answerQuestion(key: string, chosen: ListedEvent[], isSame: boolean): void {
  const entries = key.split("=").map((entry) => {
    const [position = 0, player = 0] = entry.split(":").map(Number);
    return { event: chosen[position - 1]?.id ?? "", player };
  });
  changeSeason({ answers: [...season.value.answers, { entries, isSame }] });
}
