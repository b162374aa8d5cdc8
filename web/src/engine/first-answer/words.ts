/** The engine's way of writing messages, numbers and lists. The build translates each message by its catalogue. */

import { translations } from "virtual:first-answer-words";
import type { Wording } from "../protocol";
import type { Entrant } from "./table";

export const MOST_NAMES_SHOWN = 12;

type Fields = Record<string, string | number>;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function wordsOf({ lang, decimals }: Wording) {
  const catalogue = translations[lang];
  const fill = (template: string, fields: Fields) =>
    template.replace(/\{(\w+)\}/g, (_, field) => String(fields[field])).replace(/\.\.$/, ".");

  const text = (message: string, fields: Fields = {}) => fill(catalogue?.[message]?.[0] ?? message, fields);

  /** A catalogue lists the forms for 1, 2 and 5, and a fraction takes that for 2. */
  function plural(one: string, many: string, count: number, fields: Fields = {}): string {
    const form = ["one", "few", "many"].indexOf(new Intl.PluralRules(lang).select(count % 1 ? 2 : count));
    return fill(catalogue?.[one]?.[form] ?? (count === 1 ? one : many), { ...fields, count: number(count) });
  }

  function number(value: number): string {
    if (decimals) return value.toLocaleString(lang, { useGrouping: false });
    const fraction = ["", "¼", "½", "¾"][(value % 1) * 4];
    return fraction && value < 1 ? fraction : `${Math.floor(value)}${fraction}`;
  }

  function listing(items: string[]): string {
    if (items.length < 2) return items.join();
    const others = items.slice(0, -1).join(items.some((item) => item.includes(",")) ? "; " : ", ");
    return text("{others} and {last}", { others, last: items.slice(-1).join() });
  }

  const name = ({ player, row }: Entrant) =>
    player.name.trim() ? player.name : text("Player {number}", { number: player.number || row + 1 });

  function names(entrants: Entrant[]): string {
    const all = entrants.map(name);
    if (all.length <= MOST_NAMES_SHOWN) return listing(all);
    const shown = all.slice(0, MOST_NAMES_SHOWN - 2);
    return listing([...shown, plural("{count} other", "{count} others", all.length - shown.length)]);
  }

  return { lang, text, plural, number, listing, name, names, tiebreak: text("Sonneborn-Berger coefficient") };
}

export type Words = ReturnType<typeof wordsOf>;
