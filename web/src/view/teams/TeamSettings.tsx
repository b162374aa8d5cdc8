import { setTeamRules } from "../../document/edits/teams";
import { boardCount } from "../../document/teams/lineUps";
import { worthOf } from "../../document/teams/points";
import type { TeamRules } from "../../document/types";
import { isSwiss } from "../../sync/standings";
import { edit, useEvent } from "../../sync/store";
import { optionsOf, Select } from "../base/Field";
import { WholeInput } from "../base/inputs";
import { pointsText } from "../base/labels";
import { text } from "./messages";

const MATCH_SCORINGS = ["2 1 0", "3 1 0", "1 0.5 0"];
const MOST_GAMES = 99;

const set = (fields: TeamRules, group?: string) => edit(setTeamRules(fields), group);

/** The part of the settings that only teams have. */
export default function TeamSettings() {
  const event = useEvent();
  const rules = event.regulations.teams ?? {};
  const { primary = "MP", win = 2, draw = 1, loss = 0, board_prizes = "points", least_games } = rules;
  const scoring = [win, draw, loss].join(" ");
  const t = text();
  const asWin = (points: string | number) => ({
    bye_match_points: String(points),
    bye_game_points: String(boardCount(event) * worthOf(event.regulations.scoring).win),
  });
  const isWin = Object.entries(asWin(win)).every(
    ([key, points]) => Number(rules[key as keyof TeamRules]) === Number(points),
  );
  const bye = isWin
    ? "win"
    : (rules.bye_match_points ?? rules.bye_game_points ?? null) === null
      ? "draw"
      : "other";

  function setScoring(chosen: string) {
    const [won = "2", drawn = "1", lost = "0"] = chosen.split(" ");
    set({ win: won, draw: drawn, loss: lost, ...(isWin && asWin(won)) });
  }

  return (
    <div class="columns">
      <Select
        label={t.primary}
        value={primary}
        options={optionsOf(t.scores)}
        onChange={(chosen) => set({ primary: chosen })}
      />
      <Select
        label={t.matchScoring}
        value={scoring}
        options={[...new Set([...MATCH_SCORINGS, scoring])].map((each) => [
          each,
          each.split(" ").map(pointsText).join("–"),
        ])}
        onChange={setScoring}
      />
      {isSwiss.value && (
        <Select
          label={t.bye}
          value={bye}
          options={optionsOf(t.byes).filter(([kind]) => kind !== "other" || bye === kind)}
          onChange={(kind) =>
            set(kind === "win" ? asWin(win) : { bye_match_points: null, bye_game_points: null })
          }
        />
      )}
      {event.players.length > 0 && (
        <>
          <Select
            label={t.prizeOrder}
            value={board_prizes}
            options={optionsOf(t.prizeOrders)}
            onChange={(chosen) => set({ board_prizes: chosen })}
          />
          <WholeInput
            label={t.leastGames}
            value={least_games}
            most={MOST_GAMES}
            onChange={(games) => set({ least_games: games ?? undefined }, "least games")}
          />
        </>
      )}
    </div>
  );
}
