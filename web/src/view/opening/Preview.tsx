import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { countResults } from "../../document/event";
import type { EventDocument, System } from "../../document/types";
import type { Choices, Reading, Source as Shown } from "../../engine/operations/reading";
import type { Answer } from "../../engine/protocol";
import { ask, engine, engineStatus } from "../../sync/answers";
import { current, openAsNew } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Select } from "../base/Field";
import { Check } from "../base/inputs";
import { common } from "../base/messages";
import { Messages, Notice, Waiting } from "../base/Notice";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { StandingsTable } from "../standings/StandingsTable";
import { EncodingChoice } from "./EncodingChoice";
import { text } from "./messages";
import { Source } from "./SourceTable";
import { close, Step } from "./Step";

const SYSTEMS: System[] = ["round-robin", "swiss"];
const WIDE_ABOVE_COLUMNS = 6;

interface PreviewProps {
  title: string;
  file: string;
  data: Uint8Array<ArrayBuffer>;
  own?: EventDocument | undefined;
}

/** `offered` and `source` outlast a reading, so that a choice stays under the finger and can be changed. */
function useReading(file: string, data: PreviewProps["data"], choices: Choices) {
  const [share, setShare] = useState<number>();
  const [answer, setAnswer] = useState<Answer<"reading.read">>();
  const [offered, setOffered] = useState<Reading>();
  const [source, setSource] = useState<Shown>();
  useLayoutEffect(() => {
    const reading = new AbortController();
    const { signal } = reading;
    setAnswer(undefined);
    setShare(undefined);
    const args = file ? { ...choices, file } : { ...choices, encoding: "utf-8" };
    void ask("reading.read", args, { data, signal, onProgress: setShare }).then(async (next) => {
      const shown = next.problems ? await ask("reading.refused", args, { data, signal }) : undefined;
      if (signal.aborted) return;
      setSource(next.value?.preview?.source ?? shown?.value);
      setAnswer(next);
      if (next.value) setOffered(next.value);
    });
    return () => reading.abort();
  }, [data, choices]);
  return { share, answer, offered, source };
}

function withSystem(event: EventDocument | undefined, system: System | undefined) {
  if (!event || !system) return event;
  return { ...event, regulations: { ...event.regulations, system, system_inferred: false } };
}

/** What was read, with the choices that change it. Nothing is stored until it is opened. */
export function Preview({ title, file, data, own }: PreviewProps) {
  const [choices, setChoices] = useState<Choices>({});
  const [system, setSystem] = useState<System>();
  const { merges = [] } = choices;
  const { share, answer, offered, source } = useReading(file, data, choices);
  const status = engineStatus.value;
  const preview = answer?.value?.preview;
  const found = preview?.event ?? (status === "ready" ? undefined : own);
  const event = useMemo(() => withSystem(found, system), [found, system]);
  const { value: standings, problems } = useAnswer("ranking.standings", event ? { event } : null);
  // The button waits for the table, which would otherwise push it from under the finger.
  const canOpen = event && (status !== "ready" || standings || problems);
  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const isWide = source?.tables.some(({ columns }) => columns.length > WIDE_ABOVE_COLUMNS);
  // Match scores look like a fault, or like several games of a pair.
  const isLikeTeams =
    answer?.problems || event?.teams || event?.totals || (event?.regulations.cycles ?? 1) > 1;
  const mayBeTeams = !own && Boolean(choices.teams !== undefined || isLikeTeams || current.value.event.teams);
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

  const offers = source && source.offers.length > 0 && (
    <div class="row">
      {source.offers.map(({ label, choice }) => (
        <Button
          key={label}
          onClick={() =>
            choose({ ...choice, columns: [...(choices.columns ?? []), ...(choice.columns ?? [])] })
          }
        >
          {label}
        </Button>
      ))}
    </div>
  );

  return (
    <Step title={title} wide={isWide} action={canOpen ? { label: t.open, run } : undefined}>
      {offered && offered.events.length > 0 && (
        <Select
          label={t.whichEvent}
          value={choices.event ?? ""}
          options={[["", t.chooseEvent], ...offered.events.map((name): [string, string] => [name, name])]}
          onChange={(name) => setChoices({ encoding: choices.encoding, event: name || undefined })}
        />
      )}
      {event && (
        <div>
          {event.info.name && <h3>{event.info.name}</h3>}
          <p class="muted">
            {preview && `${preview.format} · `}
            {event.teams
              ? t.teamCounts(event.teams.length, event.matches?.length ?? 0)
              : t.counts(event.players.length, countResults(event))}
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
      {!preview && offers}
      {mayBeTeams && (
        <Check
          label={t.asTeams}
          value={choices.teams ?? Boolean(event?.teams)}
          onChange={(teams) => choose({ teams })}
        />
      )}
      <EncodingChoice
        answer={answer}
        chosen={choices.encoding}
        onChange={(encoding) => choose({ encoding, merges: [] })}
      />
      <Messages kind="warning" messages={preview?.warnings} />
      {preview && offers}
      {preview?.nearSpellings.map(({ text: warning, keep, drop }) => (
        <Notice
          key={warning}
          kind="warning"
          actions={<Button onClick={() => choose({ merges: [...merges, { keep, drop }] })}>{t.merge}</Button>}
        >
          {warning}
        </Notice>
      ))}
      {merges.map((merge) => (
        <Notice
          key={merge.drop}
          actions={
            <Button onClick={() => choose({ merges: merges.filter((other) => other !== merge) })}>
              {common().undo}
            </Button>
          }
        >
          {t.merged(merge.keep, merge.drop)}
        </Notice>
      ))}
      {(choices.scoring || choices.countRepeats) && (
        <Notice
          actions={
            <Button onClick={() => choose({ scoring: undefined, countRepeats: undefined })}>
              {common().undo}
            </Button>
          }
        >
          {choices.scoring && <p>{t.scored(choices.scoring.replaceAll(",", "–"))}</p>}
          {choices.countRepeats && <p>{t.repeatsCounted}</p>}
        </Notice>
      )}
      {(standings?.askSystem || system) && (
        <Notice
          kind={system ? "info" : "warning"}
          actions={SYSTEMS.map((each) => (
            <Button
              key={each}
              icon={each === system ? "check" : undefined}
              aria-pressed={each === system}
              onClick={() => setSystem(each)}
            >
              {t.systems[each]}
            </Button>
          ))}
        >
          {t.askSystem}
        </Notice>
      )}
      {source && <Source tables={source.tables} choices={choices} onChoose={choose} />}
      {standings && (
        <>
          <p class="muted">{standings.summary}</p>
          <StandingsTable standings={standings} />
        </>
      )}
    </Step>
  );
}
