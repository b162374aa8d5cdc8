import { computed, signal } from "@preact/signals";
import type { Lang, Wording } from "../engine/protocol";
import { shelf } from "./storage";

const isLang = (code: unknown): code is Lang => code === "en" || code === "ru";

/** en.html and ru.html state their language. index.html follows the reader, as build/early.js does. */
const addressed = document.documentElement.dataset.lang;
const preferred = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());

export const language = signal<Lang>([addressed, shelf.settings().lang, ...preferred].find(isLang) ?? "en");

export const decimals = signal(shelf.settings().decimals === true);

export function chooseDecimals(isWanted: boolean): void {
  shelf.remember({ decimals: isWanted });
  decimals.value = isWanted;
}

// The projector and the printed sheets are other windows.
addEventListener("storage", () => {
  decimals.value = shelf.settings().decimals === true;
});

/** How the engine is to write its answers. */
export const wording = computed((): Wording => ({ lang: language.value, decimals: decimals.value }));

export function chooseLanguage(lang: Lang): void {
  shelf.remember({ lang });
  language.value = lang;
  if (addressed) history.replaceState(history.state, "", `${lang}.html${location.search}${location.hash}`);
}
