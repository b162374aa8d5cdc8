import { useState } from "preact/hooks";
import { Field } from "./Field";

interface InputProps {
  label: string;
  value: string;
  /** Called at every keystroke whose text fits `pattern`. */
  onChange: (value: string) => void;
  pattern?: RegExp;
  /** Shown while the text does not fit. */
  rule?: string;
  inputMode?: "numeric" | "decimal";
}

/** Text that does not fit stays in the field, marked, and out of the event. */
export function Input({ label, value, onChange, pattern, rule, inputMode }: InputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const fits = (entered: string) => !pattern || !entered.trim() || pattern.test(entered.trim());
  const isWrong = typed !== null && !fits(typed);
  return (
    <Field label={label} hint={isWrong ? rule : undefined}>
      <input
        value={typed ?? value}
        inputMode={inputMode}
        autocomplete="off"
        aria-invalid={isWrong}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (fits(currentTarget.value)) onChange(currentTarget.value);
        }}
        onBlur={() => isWrong || setTyped(null)}
      />
    </Field>
  );
}

export function Check({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
