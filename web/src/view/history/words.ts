/** A step of the log in words. */

import { competitors } from "../../document/competitors";
import {
  type Edit,
  invertAll,
  type ResultEdit,
  type Revision,
  type RevisionKind,
} from "../../document/edits/edit";
import type { Patch } from "../../document/edits/patch";
import { cyclesOf } from "../../document/event";
import { findGame, gameKey } from "../../document/games";
import type { Entry } from "../../document/log";
import { byesIn } from "../../document/swiss";
import type { EventDocument, PlayerId } from "../../document/types";
import { playerNames, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { shortened } from "../base/shortened";
import { text as swiss } from "../swiss/messages";
import { revisions, text } from "./messages";

const ABOUT_A_PLAYER: RevisionKind[] = ["player", "remove-player", "move-player", "roster"];
const FIELD_BY_FIELD: RevisionKind[] = ["info", "regulations", "player"];

/** `event` gives the names and the boards. Best is the one that the step was made on. */
export function entryText({ edits, undoes }: Entry, event: EventDocument, later = event): string {
  const nameOf = namesIn([later, event].map(shortened));
  const [before, after] = undoes ? [later, event] : [event, later];
  const views = [competitors(before), competitors(after)] as const;
  const made = undoes ? invertAll(edits) : edits;
  const words = made
    .filter((edit, index) => edit.kind !== "list-boards" && !followsOn(edit, made[index - 1]))
    .map((edit) =>
      edit.kind === "set-result" ? resultEditText(edit, event, nameOf) : revisionText(edit, ...views),
    )
    .join("; ");
  return undoes ? text().undone(words) : words;
}

/** The last event that has a player gives the name. */
function namesIn(events: EventDocument[]): (id: PlayerId) => string {
  const names = new Map(events.flatMap((each) => [...playerNames(each)]));
  return (id) => names.get(id) ?? text().unknownPlayer;
}

/** What the page adds to a person's edit by itself, and the further letters of a word. */
const followsOn = (edit: Edit, before?: Edit) =>
  before && edit.kind !== "set-result" && [before.kind, "regulations", "schedule"].includes(edit.kind);

function resultEditText(
  { game, from, to }: ResultEdit,
  event: EventDocument,
  nameOf: (id: PlayerId) => string,
) {
  const boards = event.games.filter(({ round }) => round === game.round).map(gameKey);
  const board = game.round && (game.board ?? boards.indexOf(gameKey(game)) + 1);
  const where = [
    game.round && common().round(game.round),
    board && text().board(board),
    `${nameOf(game.first)} — ${nameOf(game.second)}`,
    !game.round && cyclesOf(event) > 1 && common().cycle(game.cycle ?? 1),
  ];
  return `${where.filter(Boolean).join(", ")}: ${changeText(scoreText(from), scoreText(to))}`;
}

const changeText = (from: string, to: string) =>
  from && to ? text().changed(from, to) : to || text().cleared(from);

function attendanceText(id: PlayerId, event: EventDocument, later: EventDocument): string | undefined {
  const isOut = ({ players }: EventDocument) => players.some((each) => each.id === id && each.withdrawn);
  if (isOut(later) !== isOut(event)) return isOut(later) ? text().withdrew : text().returned;
  const byeIn = (each: EventDocument, round: number) => byesIn(each, round).get(id);
  const round = [...(later.byes ?? []), ...(event.byes ?? [])].find(
    ({ player, round }) => player === id && round && byeIn(later, round) !== byeIn(event, round),
  )?.round;
  if (!round) return undefined;
  const bye = byeIn(later, round);
  return `${common().round(round)}, ${bye ? swiss().absences[bye] : text().plays}`.toLowerCase();
}

/** Whom or what an edit was about, where the edit itself or the events on either side of it tell. */
function subjectOf({ kind, about = "" }: Revision, event: EventDocument, later: EventDocument): string {
  const nameOf = namesIn([later, event]);
  if (kind === "attendance" || kind === "bye")
    return [nameOf(Number(about)), attendanceText(Number(about), event, later)].filter(Boolean).join(" — ");
  if (ABOUT_A_PLAYER.includes(kind)) return nameOf(Number(about));
  if (kind === "postpone") {
    const game = event.games.find((each) => !each.postponed !== !findGame(later, each)?.postponed);
    return game ? `${nameOf(game.first)} — ${nameOf(game.second)}` : "";
  }
  const known = new Set(event.players.map(({ name }) => name));
  const newcomer =
    kind === "add-players" && about === 1 && later.players.find(({ name }) => !known.has(name));
  return newcomer ? `1 (${newcomer.name})` : String(about);
}

function revisionText(edit: Revision, event: EventDocument, later: EventDocument): string {
  const { kind, patch } = edit;
  // A log from another device may hold a kind that this release does not know.
  const heading = revisions()[kind]?.(subjectOf(edit, event, later)) ?? kind;
  if (!FIELD_BY_FIELD.includes(kind)) return heading;
  return `${heading}: ${(patch && fieldTexts(patch, kind).join("; ")) || text().edited}`;
}

function fieldTexts(patch: Patch, kind: RevisionKind, key = ""): string[] {
  const t = text();
  if ("fields" in patch || "records" in patch) {
    const parts = "fields" in patch ? patch.fields : patch.records;
    return Object.entries(parts).flatMap(([name, part]) => fieldTexts(part, kind, name));
  }
  if (key === "withdrawn") return [patch.to ? t.withdrew : t.returned];
  const label = kind === "player" && key === "name" ? t.playerName : t.fields[key];
  const [from, to] = [patch.from, patch.to].map((value) => [value ?? []].flat().join(", "));
  return label && from !== to ? [`${label} — ${changeText(from ?? "", to ?? "")}`] : [];
}
