import { setByeWorth, setGameScoring, setTeamRules } from "../../document/edits/teams";
import { byeWorthOf } from "../../document/teams/points";
import type { TeamRules } from "../../document/types";
import { isSwiss } from "../../sync/standings";
import { edit, useEvent } from "../../sync/store";
import { optionsOf, Select } from "../base/Field";
import { WholeInput } from "../base/inputs";
import { pointsText } from "../base/labels";
import { ScoringFields } from "../rules/ScoringFields";
import { text } from "./messages";

const MATCH_SCORINGS = ["2 1 0", "3 1 0", "1 0.5 0"];
const MOST_GAMES = 99;

const set = (fields: TeamRules, group?: string) => edit(setTeamRules(fields), group);

/** What games, matches and byes are worth, and how board prizes go. */
export default function TeamSettings() {
  const event = useEvent();
  const rules = event.regulations.teams ?? {};
  const { primary = "MP", win = 2, draw = 1, loss = 0, board_prizes = "points", least_games } = rules;
  const scoring = [win, draw, loss].join(" ");
  const bye = byeWorthOf(event);
  const t = text();

  function setScoring(chosen: string) {
    const [won = "2", drawn = "1", lost = "0"] = chosen.split(" ");
    set({ win: won, draw: drawn, loss: lost });
  }

  return (
    <>
      {event.matches?.some(({ score }) => score) ? (
        <p class="muted">{t.scoringIsFixed}</p>
      ) : (
        <ScoringFields
          scoring={event.regulations.scoring}
          onChange={(sound) => edit(setGameScoring(sound))}
        />
      )}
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
            onChange={(worth) => edit(setByeWorth(worth))}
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
    </>
  );
}
