import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Intake, takeIn } from "../../sync/intake";
import { type Backup, hasOtherSeason, restore } from "../../sync/library";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Field } from "../base/Field";
import { Check } from "../base/inputs";
import { Notice, Waiting } from "../base/Notice";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { opening, openText } from "./incoming";
import { text } from "./messages";
import { Preview } from "./Preview";
import { close, Step } from "./Step";
import "./opening.css";

/** Outlasts the dialog, so that text with a mistake in it can be corrected however the dialog was left. Opening an event ends it. */
const draft = signal("");
computed(() => current.value.id).subscribe(() => (draft.value = ""));

/** From a file or pasted text to a new event. */
export default function Opening({ file }: { file: File | undefined }) {
  const [taken, setTaken] = useState<{ file: File; intake: Intake }>();

  useLayoutEffect(() => {
    if (!file) return;
    void takeIn(file).then(async (intake) => {
      if (!file.name && intake.kind === "data") draft.value = await file.text();
      if (opening.value?.file === file) setTaken({ file, intake });
    });
  }, [file]);

  if (!file) return <Chooser />;
  const t = text();
  const title = file.name || t.pasted;
  const intake = taken?.file === file ? taken.intake : undefined;
  if (intake?.kind === "data") return <Preview title={title} file={file.name} {...intake} />;
  if (intake?.kind === "backup") return <Restoring title={title} backup={intake.backup} />;
  return (
    <Step title={title}>
      {intake ? (
        <Notice kind="error">
          {intake.kind === "too-big" ? t.tooBig(title, intake.limit) : t.unreadable(title)}
        </Notice>
      ) : (
        <Waiting text={t.reading} />
      )}
    </Step>
  );
}

function Chooser() {
  const typed = draft.value;
  const picker = useRef<HTMLInputElement>(null);
  const t = text();
  return (
    <Dialog
      title={t.title}
      onClose={close}
      actions={
        <Button kind="primary" disabled={!typed.trim()} onClick={() => openText(typed)}>
          {t.read}
        </Button>
      }
    >
      <div class="drop-zone stack">
        <Button icon="open" onClick={() => picker.current?.click()}>
          {t.choose}
        </Button>
        <p class="muted">{t.formats}</p>
        <input
          hidden
          type="file"
          ref={picker}
          onChange={({ currentTarget }) => (opening.value = { file: currentTarget.files?.[0] })}
        />
      </div>
      <Field label={t.paste}>
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          placeholder={t.sample}
          value={typed}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </Field>
    </Dialog>
  );
}

function Restoring({ title, backup }: { title: string; backup: Backup }) {
  const [replacesSeason, setReplacesSeason] = useState(false);
  const t = text();
  if (typeof backup === "string") {
    return (
      <Step title={title}>
        <Notice kind="error">{t.badBackup[backup]}</Notice>
      </Step>
    );
  }
  const { events, damaged, season } = backup;
  const mustChoose = season && hasOtherSeason(events, season);
  function run() {
    const added = restore(events, mustChoose && !replacesSeason ? undefined : season);
    close();
    navigate("events");
    toast(t.restored(added, events.length - added));
  }
  return (
    <Step title={title} action={{ label: t.restore, run }}>
      <p>{t.backup(events.length)}</p>
      {mustChoose && <Check label={t.replaceSeason} value={replacesSeason} onChange={setReplacesSeason} />}
      {damaged > 0 && <Notice kind="warning">{t.skipped(damaged)}</Notice>}
    </Step>
  );
}
