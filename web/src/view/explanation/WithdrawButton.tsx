import { setPlayer } from "../../document/edits";
import type { Player } from "../../document/types";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { text } from "./messages";

/** Leads to the preview of a withdrawal, or cancels one. */
export const WithdrawButton = ({ player, onAsk }: { player: Player; onAsk: () => void }) =>
  player.withdrawn ? (
    <Button onClick={() => edit(setPlayer(player.id, { withdrawn: false }))}>{text().reinstate}</Button>
  ) : (
    <Button onClick={onAsk}>{text().withdraw}</Button>
  );
