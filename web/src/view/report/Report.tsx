import { currentRound } from "../../document/rounds";
import type { SheetKind } from "../../engine/operations/organise";
import { useAnswer } from "../../sync/answers";
import { standings } from "../../sync/standings";
import { useEvent } from "../../sync/store";
import { lazy } from "../base/lazy";
import { Notice } from "../base/Notice";
import { Card, PartBody } from "../base/parts";
import { ownAddress } from "../base/route";
import { Details } from "../players/Details";
import { Regulations } from "../players/Regulations";
import { text as printing } from "../print/messages";
import { DisplayLink } from "../rounds/DisplayLink";
import { Share } from "../share/Share";
import { text } from "./messages";
import { Prizes } from "./Prizes";

const Export = lazy(() => import("../export"));

export default function Report() {
  const event = useEvent();
  const table = standings.value.value;
  const isSwiss = table?.system === "swiss";
  const ranks = table?.rows.flatMap(({ rank }) => rank ?? []) ?? [];
  const hasSharedPlace = !table?.provisional && new Set(ranks).size < ranks.length;
  const ratings = useAnswer("organise.ratings", { event }).value;
  const round = !isSwiss && currentRound(event);
  const t = text();
  const link = (kind: SheetKind, path: string = kind) => (
    <a class={kind === "report" ? "button primary" : "button"} href={ownAddress(`print/${path}`)}>
      {printing().sheets[kind]}
    </a>
  );
  return (
    <>
      {hasSharedPlace && (
        <Notice
          actions={
            <a class="button" href="#/">
              {t.toStandings}
            </a>
          }
        >
          {t.sharedPlaces}
        </Notice>
      )}
      <div class="halves">
        <div class="stack">
          <Card title={printing().printOrPdf}>
            <div class="row">
              {link("report")}
              {link("crosstable")}
              {round && link("schedule")}
              {round && link("round", `round/${round}`)}
              {!isSwiss && link("wall")}
            </div>
          </Card>
          <Share event={event}>
            <Export event={event} />
            <DisplayLink />
          </Share>
          <Details event={event} />
          {/* A Swiss has no tab of players to hold it. */}
          {isSwiss && <Regulations event={event} />}
        </div>
        <Prizes event={event} />
      </div>
      {ratings && (
        <Card title={ratings.heading}>
          <PartBody part={ratings} />
        </Card>
      )}
    </>
  );
}
