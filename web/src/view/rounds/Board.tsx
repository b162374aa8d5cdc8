import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { gameKey, USUAL_RESULTS } from "../../document/games";
import { openConflicts } from "../../document/log";
import type { Game, Result } from "../../document/types";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { scoreText, showsTwoPoints } from "../base/labels";
import { resultOfKey } from "../table/cells";
import { text } from "./messages";
import { Side } from "./Side";
import "./rounds.css";

export const isRare = (result: Result) => result !== "*" && USUAL_RESULTS.every((usual) => usual !== result);

/** The games for which two results were entered. */
const disputed = computed(() =>
  openConflicts(current.value.log).flatMap(({ edits }) =>
    edits.flatMap((edit) => (edit.kind === "set-result" ? gameKey(edit.game) : [])),
  ),
);

interface BoardProps {
  game: Game;
  /** The board's number, or what stands in for it. */
  number: string | number;
  label: string;
  /** As short as the screen needs them. */
  names: (string | undefined)[];
  /** As the table counts it. */
  result: Result;
  remark: ComponentChildren;
  isLocked: boolean;
  /** The player on the left has Black, as on every other board of a team match. */
  isTurned?: boolean;
  onResult: (result: Result) => void;
  onMore: () => void;
}

/** One game with its result buttons. A result's key enters it and moves on to the next board. */
export function Board({
  game,
  number,
  label,
  names,
  result,
  remark,
  isLocked,
  isTurned,
  onResult,
  onMore,
}: BoardProps) {
  function onKeyDown(press: KeyboardEvent) {
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    const board = press.currentTarget as Element;
    const typed = resultOfKey(press.key, showsTwoPoints.value);
    if (!typed && press.key !== "ArrowDown" && press.key !== "ArrowUp") return;
    press.preventDefault();
    // A key that is held down must not fill in the whole round.
    if (typed && press.repeat) return;
    if (typed && !isLocked) onResult(typed);
    if (typed !== "*") focusBoard(boardBeside(board, press.key === "ArrowUp" ? -1 : 1));
  }

  return (
    <fieldset
      class={disputed.value.includes(gameKey(game)) ? "board disputed" : "board"}
      aria-label={label}
      onKeyDown={onKeyDown}
    >
      <div class={isTurned ? "sides turned" : "sides"}>
        <Side game={game} side={isTurned ? "black" : "white"} name={names[0]} />
        <Side game={game} side={isTurned ? "white" : "black"} name={names[1]} />
      </div>
      <small>{number}</small>
      <div class="results">
        {USUAL_RESULTS.map((usual) => (
          <Button
            key={usual}
            aria-pressed={game.result === usual}
            disabled={isLocked}
            onClick={() => onResult(usual)}
          >
            {scoreText(usual)}
          </Button>
        ))}
        <Button
          icon={isRare(result) ? undefined : "more"}
          class={isRare(result) ? "holds-result" : undefined}
          label={text().otherResults}
          onClick={onMore}
        >
          {isRare(result) && scoreText(result)}
        </Button>
      </div>
      {remark && <small class="remark">{remark}</small>}
    </fieldset>
  );
}

/** It may be in another match of the round. */
function boardBeside(board: Element, step: number): Element | undefined {
  const all = [...(board.closest("dialog, .card, main")?.querySelectorAll(".board") ?? [])];
  const open = all.filter((each) => each === board || each.querySelector(".results button:enabled"));
  return open[open.indexOf(board) + step];
}

export const focusBoard = (board: Element | null | undefined): void =>
  board?.querySelector<HTMLElement>(".results button:enabled")?.focus();
