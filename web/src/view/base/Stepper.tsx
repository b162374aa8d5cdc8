import { useId, useState } from "preact/hooks";
import { Button } from "./Button";
import { controls } from "./controlMessages";
import { common } from "./messages";
import { readWhole } from "./numbers";
import { toast } from "./toast";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps) {
  const id = useId();
  // "12" must not pass through a table of one player, so typing counts on Enter or on leaving.
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number) => onChange(Math.min(Math.max(max, value), Math.max(min, wanted)));
  function commit() {
    const most = Math.max(max, value);
    const whole = typed && readWhole(typed, common().decimalMark, min, most);
    if (whole) onChange(Number(whole));
    else if (typed?.trim()) toast(`${controls().wholeNumber(min, most)} ${controls().stays(String(value))}`);
    setTyped(null);
  }
  const stepButton = (icon: "minus" | "plus", name: string, next: number) => (
    <Button
      kind="quiet"
      icon={icon}
      label={name}
      aria-disabled={next < min || next > max}
      onClick={() => set(next)}
    />
  );
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div>
        {stepButton("minus", common().fewer(label), value - 1)}
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          value={typed ?? value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && commit()}
          onBlur={commit}
        />
        {stepButton("plus", common().more(label), value + 1)}
      </div>
    </div>
  );
}
