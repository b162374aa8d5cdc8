import type { Answer } from "../../engine/protocol";
import { useAnswer } from "../../sync/useAnswer";
import { Select } from "../base/Field";
import { text } from "./messages";

interface EncodingChoiceProps {
  answer: Answer<"reading.read"> | undefined;
  chosen: string | undefined;
  onChange: (code: string | undefined) => void;
}

/** Offered after a guess, whether the file was then read or refused. */
export function EncodingChoice({ answer, chosen, onChange }: EncodingChoiceProps) {
  const used = answer?.value?.preview?.encoding;
  const mayBeTheCause = answer?.problems?.some(
    ({ code }) => code === "encoding-guessed" || code === "not-text",
  );
  const isOffered = Boolean(chosen || used?.guessed || mayBeTheCause);
  const { value: encodings } = useAnswer("reading.encodings", isOffered ? {} : null);
  if (!isOffered || !encodings) return null;
  const t = text();
  const value = chosen ?? used?.code ?? "";
  const options = encodings.map(({ code, name }): [string, string] => [code, name]);
  return (
    <Select
      label={t.encoding}
      hint={used?.guessed ? t.guessed : undefined}
      value={value}
      options={value ? options : [["", t.chooseEvent], ...options]}
      onChange={(code) => onChange(code || undefined)}
    />
  );
}
