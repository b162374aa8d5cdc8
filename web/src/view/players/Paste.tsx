import { useState } from "preact/hooks";
import { addPlayers } from "../../document/edits/players";
import { type Entrant, playersWithResults } from "../../document/entrants";
import { repeated } from "../../document/names";
import type { EventDocument } from "../../document/types";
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

interface Answer {
  label: string;
  entrants: Entrant[];
  areItsPlayers?: boolean;
}

interface Question {
  text: string;
  answers: Answer[];
}

/** What must be asked before these entrants are added, if anything. */
function questionOf(event: EventDocument, entrants: Entrant[]): Question | undefined {
  const t = text();
  const again = repeated(event, entrants);
  if (again.length) {
    const others = entrants.filter((entrant) => !again.includes(entrant));
    const answers = [
      { label: t.withoutRepeats, entrants: others },
      { label: t.asNamesakes, entrants },
    ];
    return { text: t.repeated(again.map(({ name }) => name).join("; ")), answers };
  }
  const active = playersWithResults(event);
  const unnamed = event.players.filter(({ name }) => !name.trim());
  if (unnamed.length !== entrants.length || !unnamed.some(({ id }) => active.has(id))) return undefined;
  const answers = [
    { label: t.nameRows, entrants, areItsPlayers: true },
    { label: t.asNewcomers, entrants },
  ];
  return { text: t.unnamedRows, answers };
}

/** Adds players from a typed or pasted list. */
export function Paste({ isFirst }: { isFirst: boolean }) {
  const [names, setNames] = useState("");
  const [state, setState] = useState<{ isReading?: boolean; messages?: Message[]; question?: Question }>({});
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
    const { value, problems } = await ask("organise.entrants", { names });
    const entrants = value?.players.map((each) => ({
      ...picked.findLast(({ name }) => name === each.name),
      ...each,
    }));
    const question = entrants && questionOf(current.value.event, entrants);
    setState({ messages: problems ?? value.warnings, question });
    if (entrants && !question && current.value.id === id) await add(entrants);
  }

  async function add(entrants: Entrant[], areItsPlayers = false) {
    setState(({ messages }) => ({ messages }));
    if (!entrants.length) return setNames("");
    const intent = addPlayers(entrants, areItsPlayers);
    if (proposeIfLate(intent, () => setNames(""))) return;
    setNames("");
    toastWithUndo(`${t.added(entrants.length)} ${await reshape(intent)}`);
  }

  function type(typed: string) {
    setNames(typed);
    if (state.question) setState({});
  }

  const answers = state.question?.answers.map(({ label, entrants, areItsPlayers }) => (
    <Button key={label} onClick={() => add(entrants, areItsPlayers)}>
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
      {state.question && (
        <Notice kind="warning" actions={answers}>
          {state.question.text}
        </Notice>
      )}
      <Messages messages={state.messages} kind={names && !state.question ? "error" : "warning"} />
    </>
  );
}
