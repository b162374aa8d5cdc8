import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { controls } from "./controlMessages";
import { Field } from "./Field";
import { common } from "./messages";
import { readNumber, readWhole } from "./numbers";
import { toast } from "./toast";

/** Gives the function that notes a field's refusal. One that stands when the field goes is said in a toast. */
export function useLastWord(): (refusal: string | undefined) => void {
  const last = useRef<{ refusal?: string | undefined; isGone?: boolean }>({}).current;
  function note(refusal: string | undefined) {
    last.refusal = refusal;
    if (refusal && last.isGone) toast(refusal);
  }
  useLayoutEffect(
    () => () => {
      last.isGone = true;
      note(last.refusal);
    },
    [],
  );
  return note;
}

interface InputProps {
  label: string;
  hint?: string | undefined;
  value: string;
  /** Called at every keystroke. Text that does not fit gives the value from before the typing. */
  onChange: (value: string) => void;
  /** Turns the text into a value, or into null if it does not fit. An empty field always fits. */
  read?: (typed: string) => string | null;
  /** Shown while the text does not fit. */
  rule?: string;
  inputMode?: "numeric" | "decimal";
}

/** Text that does not fit stays in the field, marked, and no part of it stays in the event. */
export function Input({ label, hint, value, onChange, read = String, rule, inputMode }: InputProps) {
  const [typing, setTyping] = useState<{ text: string; earlier: string } | null>(null);
  const parsed = (text: string) => (text.trim() ? read(text) : "");
  const isWrong = typing !== null && parsed(typing.text) === null;
  const refusal = isWrong ? `${rule} ${controls().stays(typing.earlier)}` : undefined;
  useLastWord()(refusal && `${label}: ${refusal}`);

  function onInput(text: string) {
    const earlier = typing?.earlier ?? value;
    setTyping({ text, earlier });
    onChange(parsed(text) ?? parsed(earlier) ?? earlier);
  }

  return (
    <Field label={label} hint={refusal ?? hint}>
      <input
        value={typing?.text ?? value}
        inputMode={inputMode}
        autocomplete="off"
        aria-invalid={isWrong}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onBlur={() => isWrong || setTyping(null)}
      />
    </Field>
  );
}

interface WholeInputProps extends Pick<InputProps, "label" | "hint"> {
  value: number | null | undefined;
  least?: number;
  most: number;
  /** Null for an empty field. */
  onChange: (value: number | null) => void;
  rule?: string;
}

export function WholeInput({ value, least = 1, most, onChange, ...field }: WholeInputProps) {
  return (
    <Input
      rule={controls().wholeNumber(least, most)}
      {...field}
      value={String(value ?? "")}
      inputMode="numeric"
      read={(typed) => readWhole(typed, common().decimalMark, least, most)}
      onChange={(whole) => onChange(whole ? Number(whole) : null)}
    />
  );
}

const LARGEST_AMOUNT = 1e12;

/** A sum of money. `value` and what `onChange` gets are exact, with a point; "" is an empty field. */
export function AmountInput({ value, ...field }: Pick<InputProps, "label" | "hint" | "value" | "onChange">) {
  const { decimalMark } = common();
  function read(typed: string) {
    const amount = readNumber(typed, decimalMark, 2);
    return Number(amount) < LARGEST_AMOUNT ? amount : null;
  }
  return (
    <Input
      {...field}
      value={value.replace(".", decimalMark)}
      inputMode="decimal"
      read={read}
      rule={controls().amount}
    />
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
