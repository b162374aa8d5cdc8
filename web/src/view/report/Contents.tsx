import type { Report } from "../../document/types";
import type { Choices } from "../../engine/operations/report";
import { chooseForReport } from "../../sync/reportChoices";
import { Select } from "../base/Field";
import { Check } from "../base/inputs";
import { Stepper } from "../base/Stepper";
import { text } from "./messages";

const MOST_COUNTED = 20;

interface ChecksProps<Key> {
  legend: string;
  offered: { key: Key; name: string }[];
  chosen: Key[];
  onChange: (chosen: Key[]) => void;
}

/** What is chosen and not offered here stays chosen, for the next event. */
function Checks<Key extends string>({ legend, offered, chosen, onChange }: ChecksProps<Key>) {
  const keys = offered.map(({ key }) => key);
  const toggle = (changed: Key, isOn: boolean) =>
    onChange([
      ...keys.filter((key) => (key === changed ? isOn : chosen.includes(key))),
      ...chosen.filter((key) => !keys.includes(key)),
    ]);
  return (
    <fieldset class="checks">
      <legend>{legend}</legend>
      {offered.map(({ key, name }) => (
        <Check key={key} label={name} value={chosen.includes(key)} onChange={(isOn) => toggle(key, isOn)} />
      ))}
    </fieldset>
  );
}

export function Contents({ report, choices }: { report: Report; choices: Choices }) {
  const { allColumns, allSections } = choices;
  const sections = report.sections ?? choices.sections;
  const t = text();
  return (
    <>
      <Checks
        legend={t.sections}
        offered={allSections}
        chosen={sections}
        onChange={(chosen) => chooseForReport({ sections: chosen })}
      />
      {sections.includes("clubs") && allColumns.length > 0 && (
        <>
          <Select
            label={t.clubsBy}
            value={choices.clubsBy}
            options={allColumns.map(({ key, name }) => [key, name])}
            onChange={(key) => chooseForReport({ clubs_by: key })}
          />
          <Stepper
            label={t.clubsBest}
            value={report.clubs_best ?? 3}
            min={1}
            max={MOST_COUNTED}
            onChange={(count) => chooseForReport({ clubs_best: count })}
          />
        </>
      )}
      {allColumns.length > 0 && (
        <Checks
          legend={t.columns}
          offered={allColumns}
          chosen={report.columns ?? choices.columns}
          onChange={(columns) => chooseForReport({ columns })}
        />
      )}
    </>
  );
}
