import { competitors, isOfTeams } from "../../document/competitors";
import { setRegulations } from "../../document/edits";
import { setSystem } from "../../document/edits/swiss";
import { DEFAULT_EDITION, type Regulations } from "../../document/types";
import { chooseDecimals, decimals } from "../../sync/language";
import { standings } from "../../sync/standings";
import { edit, useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { optionsOf, Select } from "../base/Field";
import { WholeInput } from "../base/inputs";
import { Messages } from "../base/Notice";
import { teams } from "../base/teamViews";
import { Competitors } from "./Competitors";
import { text } from "./messages";
import { ScoringFields } from "./ScoringFields";
import { TiebreakList } from "./TiebreakList";
import "./rules.css";

const set = (change: Partial<Regulations>) => edit(setRegulations(change));

/** The event's regulations. Each change applies at once and can be undone. */
export default function Rules({
  onClose,
  onClear,
}: {
  onClose: () => void;
  onClear?: (() => void) | undefined;
}) {
  const event = useEvent();
  const { value, problems } = standings.value;
  const { scoring, rules = DEFAULT_EDITION, unrated_rating } = event.regulations;
  const system = event.regulations.system ?? value?.system ?? "round-robin";
  const isUnplayed = !competitors(event).games.length && !event.totals?.length;
  const t = text();

  function clear() {
    onClose();
    onClear?.();
  }

  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {t.done}
        </Button>
      }
    >
      {value && <p class="muted">{value.summary}</p>}
      <Select
        label={t.numbers}
        value={decimals.value ? "decimals" : "fractions"}
        options={Object.entries(t.numberStyles)}
        onChange={(style) => chooseDecimals(style === "decimals")}
      />
      <Competitors event={event} onSwitch={onClose} />
      <h3>{t.method}</h3>
      <TiebreakList event={event} onChange={(tiebreaks) => set({ tiebreaks })} />
      <h3>{t.scoring}</h3>
      {isOfTeams(event) ? (
        <teams.Settings />
      ) : (
        <ScoringFields scoring={scoring} onChange={(sound) => set({ scoring: sound })} />
      )}
      <Messages messages={problems} />
      <div class="columns">
        <Select
          label={t.system}
          value={system}
          options={optionsOf(t.systems)}
          hint={t.systemHints[system]}
          onChange={(chosen) =>
            isUnplayed ? edit(setSystem(chosen)) : set({ system: chosen, system_inferred: false })
          }
        />
        <Select
          label={t.edition}
          value={rules}
          options={optionsOf(t.editions).reverse()}
          onChange={(chosen) => set({ rules: chosen })}
        />
      </div>
      {!isOfTeams(event) && (
        <WholeInput
          label={t.unrated}
          hint={t.unratedHint}
          value={unrated_rating}
          most={9999}
          onChange={(rating) => edit(setRegulations({ unrated_rating: rating }), "unrated")}
        />
      )}
      {onClear && (
        <div>
          <Button kind="danger" onClick={clear}>
            {t.clear}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
