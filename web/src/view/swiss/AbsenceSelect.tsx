import type { Absence } from "../../document/edits/swiss";
import { text } from "./messages";

interface AbsenceSelectProps {
  name: string;
  value: Absence;
  /** Not offered, unless it is the value. */
  without: Absence[];
  onChange: (chosen: Absence) => void;
}

export function AbsenceSelect({ name, value, without, onChange }: AbsenceSelectProps) {
  const { absence, absences } = text();
  const offered = (Object.keys(absences) as Absence[]).filter(
    (each) => each === value || !without.includes(each),
  );
  return (
    <select
      class="input"
      aria-label={absence(name)}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Absence)}
    >
      {offered.map((each) => (
        <option key={each} value={each}>
          {absences[each]}
        </option>
      ))}
    </select>
  );
}
