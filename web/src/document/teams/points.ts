/** Adding up the boards of a match for display, so that an arbiter's phone needs no engine. */

import { resultFor } from "../games";
import type { Result, Scoring } from "../types";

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

const NUMBER = /^(\d*)(?:[.,](\d{1,2})| ?(½))?$/;

function readSide(typed: string): number | null {
  const [, whole, decimals, half] = NUMBER.exec(typed.trim().replace(/(^| )1\/2$/, "½")) ?? [];
  return whole || decimals || half ? Number(`${whole || 0}.${half ? 5 : (decimals ?? 0)}`) : null;
}

/** From 2½:1½, 2,5-1,5 or one side alone, which leaves the rest of `total` to the other. Null if it is no score. */
export function readScore(typed: string, total: number): [number, number] | null {
  const sides = typed.split(/[-–—:;]/).map(readSide);
  const [first = null, second = first === null ? null : Math.max(0, total - first)] = sides;
  return first === null || second === null || sides.length > 2 ? null : [first, second];
}
