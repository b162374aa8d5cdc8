import { signal } from "@preact/signals";
import type { Lang } from "../engine/protocol";
import { shelf } from "./storage";

const isLang = (code: unknown): code is Lang => code === "en" || code === "ru";

const wishes = [shelf.settings().lang, ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase())];

export const language = signal<Lang>(wishes.find(isLang) ?? "en");

export function chooseLanguage(lang: Lang): void {
  shelf.remember({ lang });
  language.value = lang;
}
