import type { PlayerId } from "../../document/types";

/** Offers known names under a field of a table. They are a convenience, so failing to load them is not reported. */
export function offerNames(player: PlayerId, field: HTMLElement): void {
  import("./FloatingNames").then(
    ({ showNames }) => showNames(player, field),
    () => {},
  );
}
