import type { Player } from "../../document/types";
import { Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { text } from "./messages";

const DETAILS = [
  "rating",
  "k_factor",
  "club",
  "title",
  "federation",
  "birth",
  "national_id",
  "fide_id",
] as const;
type Column = "name" | (typeof DETAILS)[number];

export const RANGES = { rating: { least: 0, most: 9999 }, k_factor: { least: 1, most: 100 } };

/** A year or a date, or the start of one. */
const readBirth = (typed: string) => (/^\s*\d/.test(typed) && !/\d{5}/.test(typed) ? typed : null);

/** An emptied cell stays, so that its field does not vanish while it is retyped. */
function keptWith({ kept = [] }: Player, heading: string, value: string): Player["kept"] {
  const isNew = kept.every((cell) => cell.heading !== heading);
  return isNew
    ? [...kept, { heading, value }]
    : kept.map((cell) => (cell.heading === heading ? { heading, value } : cell));
}

interface EditedPlayer {
  player: Player;
  onChange: (fields: Partial<Player>, column: string) => void;
}

export function PlayerField({
  player,
  column,
  label,
  onChange,
}: EditedPlayer & { column: Column; label: string }) {
  const set = (value: unknown) => onChange({ [column]: value }, column);
  if (column === "rating" || column === "k_factor") {
    return (
      <WholeInput
        label={label}
        value={player[column]}
        {...RANGES[column]}
        onChange={(figure) => set(figure || null)}
      />
    );
  }
  const check = column === "birth" && { read: readBirth, rule: text().birthRule };
  return <Input label={label} value={player[column] ?? ""} {...check} onChange={set} />;
}

interface FieldsProps extends EditedPlayer {
  /** The entry list, whose other columns get fields too. */
  among: Player[];
}

/** All that is known of a player but the name. */
export function PlayerFields({ player, among, onChange }: FieldsProps) {
  const headings = [...new Set(among.flatMap(({ kept = [] }) => kept.map((cell) => cell.heading)))];
  const t = text();
  return (
    <>
      {DETAILS.map((column) => (
        <PlayerField
          key={column}
          player={player}
          column={column}
          label={t.fields[column]}
          onChange={onChange}
        />
      ))}
      <Select
        label={t.fields.sex}
        value={player.sex ?? ""}
        options={Object.entries({ [player.sex ?? ""]: player.sex ?? "", ...t.sexes })}
        onChange={(sex) => onChange({ sex }, "sex")}
      />
      {headings.map((heading) => (
        <Input
          key={heading}
          label={heading}
          value={player.kept?.find((cell) => cell.heading === heading)?.value ?? ""}
          onChange={(value) => onChange({ kept: keptWith(player, heading, value) }, heading)}
        />
      ))}
    </>
  );
}
