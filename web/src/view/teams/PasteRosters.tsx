import { useState } from "preact/hooks";
import { addTeams } from "../../document/edits/rosters";
import type { RosterReading } from "../../engine/operations/teams";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { proposeIfLate } from "../../sync/proposal";
import { reshape } from "../../sync/reschedule";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Messages, Notice, Waiting } from "../base/Notice";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";

interface State {
  isReading?: boolean;
  problems?: Message[] | undefined;
  warnings?: Message[];
  /** The ways to read the text, while the organiser has not chosen one. */
  readings?: RosterReading[] | undefined;
}

/** Adds teams from a typed or pasted list. */
export function PasteRosters({ isFirst }: { isFirst: boolean }) {
  const [names, setNames] = useState("");
  const [state, setState] = useState<State>({});
  const t = text();

  async function read() {
    if (!names.trim() || state.isReading) return;
    const { id } = current.value;
    setState({ isReading: true });
    const { value: readings, problems } = await ask("teams.rosters", { names });
    if (current.value.id !== id) return setState({});
    if (readings?.[0] && readings.length === 1) await add(readings[0]);
    else setState({ problems, readings });
  }

  async function add({ rosters, warnings }: RosterReading) {
    setState({ warnings });
    const intent = addTeams(rosters);
    if (proposeIfLate(intent, () => setNames(""))) return;
    setNames("");
    toastWithUndo(`${t.added(rosters.length)} ${await reshape(intent)}`);
  }

  function type(typed: string) {
    setNames(typed);
    if (state.readings) setState({});
  }

  const answers = state.readings?.map((reading, index) => (
    <Button key={index} onClick={() => add(reading)}>
      {t.reading(reading.rosters.length, reading.rosters.flatMap(({ members }) => members).length)}
    </Button>
  ));
  return (
    <>
      <Field label={isFirst ? t.paste : t.pasteMore} hint={t.pasteHint}>
        <textarea
          rows={isFirst || names.includes("\n") ? 8 : 1}
          value={names}
          placeholder={isFirst ? t.sample : undefined}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </Field>
      {answers ? (
        <Notice kind="warning" actions={answers}>
          {t.whichReading}
        </Notice>
      ) : (
        <Button
          kind={isFirst ? "primary" : undefined}
          icon="plus"
          aria-disabled={!names.trim()}
          onClick={read}
        >
          {t.add}
        </Button>
      )}
      {state.isReading && <Waiting />}
      <Messages messages={state.problems} />
      <Messages messages={state.warnings} kind="warning" />
    </>
  );
}
