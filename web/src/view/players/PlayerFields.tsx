import type { Player } from "../../document/types";
import { Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { text } from "./messages";

const WORDS = ["club", "title", "federation", "birth", "national_id", "fide_id"] as const;
const FIGURES = [
  ["rating", 0, 9999],
  ["k_factor", 1, 100],
] as const;

/** An emptied cell stays, so that its field does not vanish while it is retyped. */
function keptWith({ kept = [] }: Player, heading: string, value: string): Player["kept"] {
  const isNew = kept.every((cell) => cell.heading !== heading);
  return isNew
    ? [...kept, { heading, value }]
    : kept.map((cell) => (cell.heading === heading ? { heading, value } : cell));
}

interface FieldsProps {
  player: Player;
  /** The entry list, whose other columns get fields too. */
  among: Player[];
  onChange: (fields: Partial<Player>, column: string) => void;
}

/** All that is known of a player but the name. */
export function PlayerFields({ player, among, onChange }: FieldsProps) {
  const headings = [...new Set(among.flatMap(({ kept = [] }) => kept.map((cell) => cell.heading)))];
  const set = (key: keyof Player, value: unknown) => onChange({ [key]: value }, key);
  const t = text();
  return (
    <>
      {FIGURES.map(([key, least, most]) => (
        <WholeInput
          key={key}
          label={t.fields[key]}
          value={player[key]}
          least={least}
          most={most}
          onChange={(figure) => set(key, figure || null)}
        />
      ))}
      {WORDS.map((key) => (
        <Input
          key={key}
          label={t.fields[key]}
          value={player[key] ?? ""}
          onChange={(entered) => set(key, entered)}
        />
      ))}
      <Select
        label={t.fields.sex}
        value={player.sex ?? ""}
        options={Object.entries({ [player.sex ?? ""]: player.sex ?? "", ...t.sexes })}
        onChange={(sex) => set("sex", sex)}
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
