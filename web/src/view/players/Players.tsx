import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { hasResults } from "../../document/event";
import { birthYear } from "../../document/known";
import type { EventDocument, PlayerId } from "../../document/types";
import { Button } from "../base/Button";
import { Icon } from "../base/Icon";
import { playerName } from "../base/labels";
import { lazy } from "../base/lazy";
import { isLaptop } from "../base/screen";
import Grid from "./Grid";
import { text } from "./messages";
import { Paste } from "./Paste";
import { PlayerDialog } from "./PlayerDialog";
import "./players.css";

const NextEvent = lazy(() => import("../next/NextEvent"));

const FEWEST_TO_SPLIT = 8;

const wantsGrid = signal(false);

export function Players({ event }: { event: EventDocument }) {
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const [isSplitting, setSplitting] = useState(false);
  const t = text();
  const isGrid = isLaptop.value && wantsGrid.value;
  return (
    <section class={isGrid ? "card stack whole-row" : "card stack"}>
      <div class="row spread">
        <h2>{`${t.players} · ${event.players.length}`}</h2>
        {isLaptop.value && (
          <Button aria-pressed={isGrid} onClick={() => (wantsGrid.value = !isGrid)}>
            {t.asGrid}
          </Button>
        )}
      </div>
      <Paste isFirst={event.players.every(({ name }) => !name.trim())} />
      {isGrid ? (
        <Grid players={event.players} onOpen={setOpened} />
      ) : (
        <ol class="plain-list entrants">
          {event.players.map((player, row) => (
            <li key={player.id}>
              <button type="button" onClick={() => setOpened(player.id)}>
                <small>{player.number ?? row + 1}</small>
                <span>
                  {playerName(player, row)}{" "}
                  <small>
                    {[
                      player.title,
                      player.rating && t.rated(player.rating),
                      player.birth && t.born(birthYear(player)),
                      player.club,
                      player.federation,
                      player.withdrawn && t.withdrawn,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </span>
                <Icon name="right" />
              </button>
            </li>
          ))}
        </ol>
      )}
      {event.players.length >= FEWEST_TO_SPLIT && !hasResults(event) && (
        <Button kind="quiet" onClick={() => setSplitting(true)}>
          {t.intoGroups}
        </Button>
      )}
      {isSplitting && <NextEvent way="groups" onClose={() => setSplitting(false)} />}
      {opened !== null && <PlayerDialog event={event} id={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
