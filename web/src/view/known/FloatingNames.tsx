/** Known names under a field that has no room of its own for them, as in the crosstable. */

import { render } from "preact";
import { isOfTeams } from "../../document/competitors";
import type { PlayerId } from "../../document/types";
import { current } from "../../sync/store";
import { NamesFor } from "./KnownNames";

const EDGE_PX = 8;

const layer = document.body.appendChild(document.createElement("div"));
const close = () => render(null, layer);

addEventListener("focusout", close);
addEventListener("hashchange", close);
addEventListener("keydown", ({ key }) => key === "Escape" && close());

export function showNames(player: PlayerId, field: HTMLElement): void {
  // The names that are known are those of players.
  if (document.activeElement !== field || isOfTeams(current.value.event)) return;
  const { left, bottom } = field.getBoundingClientRect();
  const style = {
    left: `${left + scrollX}px`,
    top: `${bottom + scrollY}px`,
    maxWidth: `${innerWidth - left - EDGE_PX}px`,
  };
  render(
    <div class="floating-names no-print" style={style}>
      <NamesFor player={player} onDone={close} />
    </div>,
    layer,
  );
}
