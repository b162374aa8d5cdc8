import { useState } from "preact/hooks";
import type { PlayerId } from "../../document/types";
import type { Progress } from "../../engine/operations/papers";
import { text } from "./messages";
import "./chart.css";

/** The height of a place, and of the button with the name beside it. */
const ROW = 28;
const MOST_ROUND_LABELS = 7;
/** Neighbouring lines get hues that are far apart. */
const GOLDEN_ANGLE = 137.5;

/** A line for each player, which ends at the name. The chosen player's places are also written out. */
export function Chart({ progress: { rounds, lines } }: { progress: Progress }) {
  const [wanted, setWanted] = useState<PlayerId>();
  const chosen = lines.find(({ id }) => id === wanted) ?? lines[0];
  const x = (index: number) => `${12 + (82 * index) / Math.max(1, rounds.length - 1)}%`;
  const y = (rank: number) => (rank - 0.5) * ROW;
  const labelStep = Math.ceil(rounds.length / MOST_ROUND_LABELS);
  const t = text();
  return (
    <div class="stack">
      <div class="chart">
        <svg height={(lines.length + 1) * ROW} role="img" aria-label={t.chart}>
          {lines.map((_, row) => (
            <text key={row} x="3%" y={y(row + 1)}>
              {row + 1}
            </text>
          ))}
          {rounds.map(
            (round, index) =>
              (rounds.length - 1 - index) % labelStep === 0 && (
                <text key={round} x={x(index)} y={y(lines.length + 1)}>
                  {round}
                </text>
              ),
          )}
          {lines.map(({ id, ranks }, row) => (
            <g
              key={id}
              class={id === chosen?.id ? "chosen" : undefined}
              style={{ "--hue": id * GOLDEN_ANGLE }}
            >
              {ranks.map((rank, index) => {
                const isLast = index === rounds.length - 1;
                const next = isLast ? row + 1 : ranks[index + 1];
                return (
                  rank && (
                    <>
                      <circle cx={x(index)} cy={y(rank)} r={2} />
                      {next && (
                        <line x1={x(index)} y1={y(rank)} x2={isLast ? "100%" : x(index + 1)} y2={y(next)} />
                      )}
                    </>
                  )
                );
              })}
            </g>
          ))}
        </svg>
        <div>
          {lines.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              style={{ height: `${ROW}px` }}
              aria-pressed={id === chosen?.id}
              onClick={() => setWanted(id)}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <p class="muted" role="status">
        {chosen?.name}: {t.placesByRound} {chosen?.ranks.map((rank) => rank ?? "—").join(", ")}
      </p>
    </div>
  );
}
