/** What a match and a bye are worth. Boards are added up here, so that an arbiter's phone needs no engine. */

import { resultFor } from "../games";
import type { EventDocument, Result, Scoring, TeamRules } from "../types";
import { isSame } from "../values";

export const USUAL_BOARDS = 4;

export const boardCount = ({ regulations }: EventDocument): number =>
  regulations.teams?.boards ?? USUAL_BOARDS;

const SCORED: Partial<Record<Result, "win" | "draw" | "loss">> = {
  "1-0": "win",
  "+/-": "win",
  "1/2-1/2": "draw",
  "1/2-0": "draw",
  "0-1": "loss",
  "0-0": "loss",
  "0-1/2": "loss",
};

function exact(value: string | number): number {
  const [numerator, denominator = 1] = String(value).split("/");
  return Number(numerator) / Number(denominator);
}

export const worthOf = ({ win = "1", draw = "0.5", loss = "0" }: Scoring = {}) => ({
  win: exact(win),
  draw: exact(draw),
  loss: exact(loss),
});

/** Each result has the first team's side first. */
export function pointsOf(results: Result[], scoring?: Scoring): number[] {
  const worth = worthOf(scoring);
  return [1, 2].map((side) =>
    results.reduce((sum, result) => {
      const scored = SCORED[resultFor({ first: 1, result }, side)];
      return sum + (scored ? worth[scored] : 0);
    }, 0),
  );
}

/** The most that the two sides of a match can have together. */
export function matchTotal(event: EventDocument): number {
  const { win, draw, loss } = worthOf(event.regulations.scoring);
  return boardCount(event) * Math.max(win + loss, 2 * draw);
}

/** Of the pairing bye. Only a file can give it "other" points. */
export type ByeWorth = "draw" | "win" | "other";

/** Match points and game points. */
function byePoints(event: EventDocument, worth: "draw" | "win"): number[] {
  const { teams, scoring } = event.regulations;
  return [exact({ win: 2, draw: 1, ...teams }[worth]), boardCount(event) * worthOf(scoring)[worth]];
}

export function byeWorthOf(event: EventDocument): ByeWorth {
  const { bye_match_points, bye_game_points } = event.regulations.teams ?? {};
  const stated = byePoints(event, "draw").map((usual, at) =>
    exact([bye_match_points, bye_game_points][at] ?? usual),
  );
  return (["draw", "win"] as const).find((worth) => isSame(stated, byePoints(event, worth))) ?? "other";
}

export function byeFields(event: EventDocument, worth: ByeWorth): TeamRules {
  if (worth === "other") return {};
  const [bye_match_points, bye_game_points] = worth === "win" ? byePoints(event, worth).map(String) : [];
  return { bye_match_points, bye_game_points };
}

const NUMBER = /^(\d*)(?:[.,]0+|([.,]50*| ?½))?$/;

function readSide(typed: string): number | null {
  const [, whole, half] = NUMBER.exec(typed.trim().replace(/(^| )1\/2$/, "½")) ?? [];
  return whole || half ? Number(whole) + (half ? 0.5 : 0) : null;
}

/** From 2½:1½, 2,5-1,5 or one side alone, which leaves the rest of `total` to the other. Null if it is no score. */
export function readScore(typed: string, total: number): [number, number] | null {
  const sides = typed.split(/[-–—:;]/).map(readSide);
  const [first = null, second = first === null ? null : Math.max(0, total - first)] = sides;
  return first === null || second === null || sides.length > 2 ? null : [first, second];
}
