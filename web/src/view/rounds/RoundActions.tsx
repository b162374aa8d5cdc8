import { takeBackRound } from "../../document/edits/swiss";
import { canTakeBack } from "../../document/swiss";
import type { EventDocument } from "../../document/types";
import { reopen } from "../../sync/pairing";
import { isSwiss } from "../../sync/standings";
import { edit } from "../../sync/store";
import { isTwoPoints } from "../base/labels";
import { Menu } from "../base/Menu";
import { ownAddress } from "../base/route";
import { toastWithUndo } from "../base/toast";
import { text as printing } from "../print/messages";
import { text as swiss } from "../swiss/messages";
import { DisplayLink } from "./DisplayLink";
import { text } from "./messages";

export function RoundActions({ event, round }: { event: EventDocument; round: number }) {
  const sheets = (["round", "boards", "slips"] as const).map((kind) => ({
    label: printing().sheets[kind],
    onSelect: () => location.assign(ownAddress(`print/${kind}/${round}`)),
  }));
  const takeBack = () => edit(takeBackRound(round)) && toastWithUndo(swiss().takenBack(round));
  const changes = [
    { label: swiss().changePairs, onSelect: () => reopen(round) },
    ...(canTakeBack(event, round) ? [{ label: swiss().takeBack, onSelect: takeBack }] : []),
  ];
  return (
    <>
      <div class="row">
        <Menu items={sheets}>{text().print}</Menu>
        {isSwiss.value && <Menu items={changes}>{text().pairs}</Menu>}
        <DisplayLink />
      </div>
      <small class="keys">{text().keys(isTwoPoints(event))}</small>
    </>
  );
}
