/** «Соколова Е. В.» for «Соколова Елена Викторовна», where space is short. */

const LONGEST_KEPT = 18;
const PATRONYMIC = /(ич|вна|чна|оглы|кызы)$/i;
const SURNAME = /...(ов|ев|ёв|ова|ева|ёва|ский|ская|цкий|цкая|енко)$/i;

/** The surname, then the other names. Null where the surname cannot be told, as in a team's name. */
function parts(name: string): string[] | null {
  const [family = "", given] = name.split(/,\s*/);
  if (given) return /^[\p{L} .'’-]+$/u.test(given) ? [`${family},`, ...given.split(" ")] : null;
  const words = name.split(/ (?!оглы|кызы)/);
  const [first = "", second = "", third = ""] = words;
  if (words.length === 2) return SURNAME.test(first) && !SURNAME.test(second) ? words : null;
  if (words.length !== 3) return null;
  // Both «Елена Викторовна Станкевич» and «Станкевич Елена Викторовна» end like a patronymic.
  if (PATRONYMIC.test(second)) return [third, first, second];
  return PATRONYMIC.test(third) ? words : null;
}

/** Shortest first. No word is ever cut: it is whole, or an initial. */
function forms(name: string): string[] {
  const [surname, ...others] = parts(name.trim().replace(/\s+/g, " ")) ?? [];
  const keeping = (whole: number) =>
    [surname, others.map((word, at) => (at < whole ? word : `${[...word][0]}.`)).join("\u00a0")].join(" ");
  return surname && (name.length > LONGEST_KEPT || others.length > 1)
    ? [keeping(0), keeping(1), name]
    : [name];
}

/** A phone sets such a name in smaller type, and does not cut it. */
export const hasLongWord = (name = ""): boolean => /[^\s-]{13}/.test(name);

const spelling = (form: string) => form.replace(/\s/g, "");

/** In the same order. Names that differ stay different. */
export function shortNames(names: string[]): string[] {
  const choices = names.map(forms);
  const owners = new Map<string, Set<string | undefined>>();
  for (const each of choices) {
    for (const key of each.map(spelling)) owners.set(key, (owners.get(key) ?? new Set()).add(each.at(-1)));
  }
  const isDistinct = (form: string) => owners.get(spelling(form))?.size === 1;
  return choices.map((each) => each.find(isDistinct) ?? each.at(-1) ?? "");
}

/** The players or rows, under their short names. The same list if none is shortened. */
export function withShortNames<T extends { name: string }>(people: T[]): T[] {
  const names = shortNames(people.map(({ name }) => name));
  const isSame = people.every(({ name }, index) => name === names[index]);
  return isSame ? people : people.map((each, index) => ({ ...each, name: names[index] ?? each.name }));
}
