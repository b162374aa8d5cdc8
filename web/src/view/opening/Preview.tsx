import { useLayoutEffect, useState } from "preact/hooks";
import { countResults } from "../../document/event";
import type { EventDocument } from "../../document/types";
import type { Merge, Reading } from "../../engine/operations/reading";
import type { Answer } from "../../engine/protocol";
import { ask, engine, engineStatus, useAnswer } from "../../sync/answers";
import { current, openAsNew } from "../../sync/store";
import { Button } from "../base/Button";
import { Select } from "../base/Field";
import { common } from "../base/messages";
import { Messages, Notice, Waiting } from "../base/Notice";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { StandingsTable } from "../standings/StandingsTable";
import { EncodingChoice } from "./EncodingChoice";
import { text } from "./messages";
import { close, Step } from "./Step";

interface Choices {
  encoding?: string;
  event?: string;
  merges: Merge[];
}

interface PreviewProps {
  title: string;
  file: string;
  data: Uint8Array<ArrayBuffer>;
  own?: EventDocument | undefined;
}

/** `offered` outlasts a failed reading, so that a wrong choice of event can be changed. */
function useReading(file: string, data: PreviewProps["data"], choices: Choices) {
  const [share, setShare] = useState<number>();
  const [answer, setAnswer] = useState<Answer<"reading.read">>();
  const [offered, setOffered] = useState<Reading>();
  useLayoutEffect(() => {
    const reading = new AbortController();
    const { signal } = reading;
    setAnswer(undefined);
    setShare(undefined);
    const args = file ? { ...choices, file } : { ...choices, encoding: "utf-8" };
    void ask("reading.read", args, { data, signal, onProgress: setShare }).then((next) => {
      if (signal.aborted) return;
      setAnswer(next);
      if (next.value) setOffered(next.value);
    });
    return () => reading.abort();
  }, [data, choices]);
  return { share, answer, offered };
}

/** What was read, with the choices that change it. Nothing is stored until it is opened. */
export function Preview({ title, file, data, own }: PreviewProps) {
  const [choices, setChoices] = useState<Choices>({ merges: [] });
  const { share, answer, offered } = useReading(file, data, choices);
  const status = engineStatus.value;
  const preview = answer?.value?.preview;
  const event = preview?.event ?? (status === "ready" ? undefined : own);
  const { value: standings, problems } = useAnswer("ranking.standings", event ? { event } : null);
  // The button waits for the table, which would otherwise push it from under the finger.
  const canOpen = event && (status !== "ready" || standings || problems);
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const t = text();

  function run() {
    if (!event) return;
    const hadEvent = current.value.updated > 0;
    const name = event.info.name || (own ? "" : file.replace(/\.\w+$/, ""));
    openAsNew(name ? { ...event, info: { ...event.info, name } } : event);
    close();
    navigate("");
    if (hadEvent) toast(t.opened);
  }

  return (
    <Step title={title} action={canOpen ? { label: t.open, run } : undefined}>
      {offered && offered.events.length > 0 && (
        <Select
          label={t.whichEvent}
          value={choices.event ?? ""}
          options={[["", t.chooseEvent], ...offered.events.map((name): [string, string] => [name, name])]}
          onChange={(name) => choose({ event: name || undefined, merges: [] })}
        />
      )}
      {event && (
        <div>
          {event.info.name && <h3>{event.info.name}</h3>}
          <p class="muted">
            {preview && `${preview.format} · `}
            {t.counts(event.players.length, countResults(event))}
          </p>
        </div>
      )}
      {status === "failed" ? (
        <Notice kind="error" actions={<Button onClick={engine.retry}>{common().retry}</Button>}>
          {common().engineFailed}
        </Notice>
      ) : (
        !answer && <Waiting text={t.reading} share={share} />
      )}
      <Messages messages={answer?.problems ?? problems} />
      <EncodingChoice
        answer={answer}
        chosen={choices.encoding}
        onChange={(encoding) => choose({ encoding, merges: [] })}
      />
      <Messages kind="warning" messages={preview?.warnings} />
      {preview?.nearSpellings.map(({ text: warning, keep, drop }) => (
        <Notice
          key={warning}
          kind="warning"
          actions={
            <Button onClick={() => choose({ merges: [...choices.merges, { keep, drop }] })}>{t.merge}</Button>
          }
        >
          {warning}
        </Notice>
      ))}
      {choices.merges.map((merge) => (
        <Notice
          key={merge.drop}
          actions={
            <Button onClick={() => choose({ merges: choices.merges.filter((other) => other !== merge) })}>
              {common().undo}
            </Button>
          }
        >
          {t.merged(merge.keep, merge.drop)}
        </Notice>
      ))}
      {standings && (
        <>
          <p class="muted">{standings.summary}</p>
          <StandingsTable standings={standings} />
        </>
      )}
    </Step>
  );
}
