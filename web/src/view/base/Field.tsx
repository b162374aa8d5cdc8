import type { ComponentChildren } from "preact";

interface FieldProps {
  label: string;
  hint?: string | undefined;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface SelectProps<T extends string> extends Omit<FieldProps, "children"> {
  value: T;
  options: [value: T, text: string][];
  onChange: (value: T) => void;
}

export const optionsOf = <T extends string>(words: Record<T, string>) =>
  Object.entries(words) as [T, string][];

export function Select<T extends string>({ value, options, onChange, ...field }: SelectProps<T>) {
  return (
    <Field {...field}>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
