import { catalogue } from "./catalogue";

const text = catalogue({
  en: { find: "Find a player", nobody: (sought: string) => `Nobody matches “${sought}”.` },
  ru: { find: "Найти участника", nobody: (sought) => `По запросу «${sought}» никого не найдено.` },
});

const wordsOf = (written: string) =>
  written
    .toLowerCase()
    .replace(/й/g, "j")
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** Tells the names that hold all the words sought, in any order, whatever their case, accents and punctuation. */
export function matcher(sought: string): (name: string) => boolean {
  const parts = wordsOf(sought);
  return (name) => {
    const joined = parts.length ? wordsOf(name).join("") : "";
    return parts.every((part) => joined.includes(part));
  };
}

interface SearchProps {
  value: string;
  label?: string;
  isFruitless: boolean;
  onChange: (value: string) => void;
  onEnter?: () => void;
}

export function Search({ value, label = text().find, isFruitless, onChange, onEnter }: SearchProps) {
  return (
    <div class="no-print">
      <input
        type="search"
        class="input"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(press) => {
          if (press.key !== "Enter" || !onEnter) return;
          press.preventDefault();
          onEnter();
        }}
      />
      <p role="status" class="muted">
        {isFruitless && value.trim() && text().nobody(value.trim())}
      </p>
    </div>
  );
}
