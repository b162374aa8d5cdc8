import { setInfo } from "../../document/edits";
import type { EventDocument, Info } from "../../document/types";
import { edit } from "../../sync/store";
import { Select } from "../base/Field";
import { Input } from "../base/inputs";
import { text } from "./messages";

const DETAILS = ["place", "start", "end", "arbiter", "time_control"] as const;
const PACES = ["standard", "rapid", "blitz"] as const;

export function Details({ event: { info } }: { event: EventDocument }) {
  const t = text();
  const set = (key: keyof Info) => (value: string) => edit(setInfo({ [key]: value }), key);
  return (
    <details class="card">
      <summary>{t.details}</summary>
      <div class="fields">
        {DETAILS.map((key) => (
          <Input key={key} label={t.info[key]} value={info[key] ?? ""} onChange={set(key)} />
        ))}
        <Select
          label={t.pace}
          value={info.pace ?? "standard"}
          options={PACES.map((pace) => [pace, t.paces[pace]])}
          onChange={set("pace")}
        />
      </div>
    </details>
  );
}
