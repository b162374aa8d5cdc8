import { useState } from "preact/hooks";
import { addPlayers } from "../../document/edits/players";
import type { Entrant } from "../../document/entrants";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { proposeIfLate } from "../../sync/proposal";
import { reshape } from "../../sync/reschedule";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Messages, Notice, Waiting } from "../base/Notice";
import { toastWithUndo } from "../base/toast";
import { KnownNames } from "../known/KnownNames";
import { text } from "./messages";
import { type Arrival, questionOf } from "./questions";

const GUESSES = ["rating-or-year", "years-of-birth"];

/** Adds players from a typed or pasted list. */
export function Paste({ isFirst }: { isFirst: boolean }) {
  const [names, setNames] = useState("");
  const [state, setState] = useState<{
    isReading?: boolean;
    problems?: Message[];
    warnings?: Message[];
    held?: Arrival;
  }>({});
  const question = state.held && questionOf(current.value.event, state.held);
  /** Those chosen among the known names. They get their details when the list is added. */
  const [picked, setPicked] = useState<Entrant[]>([]);
  const lines = names.split("\n");
  const t = text();

  function pick(entrant: Entrant) {
    setPicked([...picked, entrant]);
    type([...lines.slice(0, -1), entrant.name, ""].join("\n"));
  }

  async function read() {
    if (!names.trim() || state.isReading) return;
    const { id } = current.value;
    setState({ isReading: true });
    const { value, problems } = await ask("reading.entrants", { names });
    setState({ problems, warnings: value?.warnings });
    if (value && current.value.id === id)
      await add({ entrants: value.players, ratedOrBorn: value.ratedOrBorn });
  }

  async function add(arrival: Arrival) {
    if (questionOf(current.value.event, arrival)) {
      // The question takes the place of the reader's guess.
      return setState(({ warnings }) => ({
        warnings: warnings?.filter(({ code }) => !GUESSES.includes(code)),
        held: arrival,
      }));
    }
    setState(({ warnings }) => ({ warnings }));
    const entrants = arrival.entrants.map((each) => ({
      ...picked.findLast(({ name }) => name === each.name),
      ...each,
    }));
    if (!entrants.length) return setNames("");
    const intent = addPlayers(entrants, arrival.areItsPlayers);
    if (proposeIfLate(intent, () => setNames(""))) return;
    setNames("");
    toastWithUndo(`${t.added(entrants.length)} ${await reshape(intent)}`);
  }

  function type(typed: string) {
    setNames(typed);
    if (state.held) setState({});
  }

  const answers = question?.answers.map(([label, settled]) => (
    <Button key={label} onClick={() => state.held && add({ ...state.held, ...settled })}>
      {label}
    </Button>
  ));
  return (
    <>
      <Field label={isFirst ? t.paste : t.pasteMore} hint={isFirst ? t.pasteHint : undefined}>
        <textarea
          rows={isFirst || names.includes("\n") ? 6 : 1}
          value={names}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </Field>
      {names && <KnownNames typed={lines.at(-1) ?? ""} onPick={pick} />}
      <Button kind={isFirst ? "primary" : undefined} icon="plus" aria-disabled={!names.trim()} onClick={read}>
        {t.add}
      </Button>
      {state.isReading && <Waiting />}
      {question && (
        <Notice kind="warning" actions={answers}>
          {question.text}
        </Notice>
      )}
      <Messages messages={state.problems} />
      <Messages messages={state.warnings} kind="warning" />
    </>
  );
}
