import { setInfo } from "../../document/edits";
import type { EventDocument, Info } from "../../document/types";
import { edit } from "../../sync/store";
import { Select } from "../base/Field";
import { Input } from "../base/inputs";
import { text } from "./messages";

const DETAILS = [
  "place",
  "start",
  "end",
  "time_control",
  "arbiter",
  "arbiter_category",
  "secretary",
  "secretary_category",
] as const;
const PACES = ["standard", "rapid", "blitz"] as const;

export function Details({ event: { info } }: { event: EventDocument }) {
  const t = text();
  // A time control that a TRF gave in seconds is no longer true once its words are changed.
  const stale = (key: keyof Info) =>
    key === "time_control" && info.time_control_code ? { time_control_code: "" } : {};
  const set = (key: keyof Info) => (value: string) => edit(setInfo({ [key]: value, ...stale(key) }), key);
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
