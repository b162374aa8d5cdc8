import { computed, signal } from "@preact/signals";
import { isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import type { Lang } from "../../engine/protocol";
import { language } from "../../sync/language";
import { current } from "../../sync/store";

/**
 * Returns the function that gives a feature's messages in the chosen language. A message is a string,
 * or a function of its fields. English sets the type, so a missing translation does not compile.
 */
export function catalogue<T>(messages: { en: T } & Record<Exclude<Lang, "en">, NoInfer<T>>): () => T {
  return function text() {
    const usual = messages[language.value];
    const reworded = speaksOfTeams.value && teamWords.get(text);
    return reworded ? (reworded(usual) as T) : usual;
  };
}

/** For each catalogue that speaks of players, what it says in a team event. view/teams fills it in. */
export const teamWords = new Map<unknown, (usual: unknown) => unknown>();
/** An event that the page shows in place of the open one, as from a share link. */
export const guest = signal<EventDocument | undefined>(undefined);
export const shownEvent = (): EventDocument => guest.value ?? current.value.event;
const speaksOfTeams = computed(() => isOfTeams(shownEvent()));

/** "1 game", "2 games" */
export const enCount = (count: number, one: string, other: string): string =>
  `${count}\u00a0${count === 1 ? one : other}`;

/** «21 партия», «2 партии», «11 партий» */
export function ruCount(count: number, one: string, few: string, many: string): string {
  const form = new Intl.PluralRules("ru").select(count);
  return `${count}\u00a0${form === "one" ? one : form === "many" ? many : few}`;
}

/** In the reader's own variety of the language, where the browser names one. */
export function dateText(time: number): string {
  const locale =
    navigator.languages.find((tag) => RegExp(`^${language.value}-[A-Z]{2}$`).test(tag)) ?? language.value;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
