/** The calculator's HTML pages, which hold the empty table and its text before any script runs. */

import { join } from "node:path";
import { Window } from "happy-dom";
import { bundleScript } from "./bundle.ts";
import { insertBefore } from "./html.ts";
import { WEB } from "./paths.ts";
import { virtualModules } from "./virtual-modules.ts";

/** The first is for readers whose language we lack. */
const LANGUAGES = {
  en: {
    locale: "en_GB",
    description:
      "Enter a round robin's results and get points, the Sonneborn-Berger coefficient and places at once, with the working. Free, with no account.",
  },
  ru: {
    locale: "ru_RU",
    description:
      "Введите результаты кругового турнира в таблицу и сразу получите очки, коэффициент Бергера и места с подробным расчётом. Бесплатно и без регистрации.",
  },
};
type Lang = keyof typeof LANGUAGES;

interface Rendered {
  lang: Lang;
  title: string;
  app: string;
}

/** Runs the page's own script, so that what is served cannot differ from what the script first draws. */
async function rendered(script: string, lang: Lang): Promise<Rendered> {
  const window = new Window({
    url: "https://site.invalid/",
    settings: { enableJavaScriptEvaluation: true, suppressInsecureJavaScriptEnvironmentWarning: true },
  });
  const { document } = window;
  document.documentElement.dataset.lang = lang;
  document.body.innerHTML = '<div id="app"></div>';
  Object.assign(window, { WebAssembly: undefined, reportError: console.error });
  window.eval(script);
  await window.happyDOM.waitUntilComplete();
  for (const field of document.querySelectorAll("input")) field.setAttribute("value", field.value);
  const page = { lang, title: document.title, app: document.getElementById("app")?.innerHTML ?? "" };
  await window.happyDOM.close();
  if (!page.app.includes("data-cell") || !page.app.includes("reference/")) {
    throw new Error(`The page did not prerender:\n${window.happyDOM.virtualConsolePrinter.readAsString()}`);
  }
  return page;
}

/** The addresses are relative. `berger site --url` makes them whole, and adds the canonical one. */
function head({ lang, title }: Rendered): string {
  const { description, locale } = LANGUAGES[lang];
  const graph = { type: "website", title, description, locale, image: "icons/icon-512.png" };
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}" />`,
    ...Object.keys(LANGUAGES).map(
      (each) => `<link rel="alternate" hreflang="${each}" href="${each}.html" />`,
    ),
    '<link rel="alternate" hreflang="x-default" href="./" />',
    ...Object.entries(graph).map(([key, value]) => `<meta property="og:${key}" content="${value}" />`),
  ].join("\n    ");
}

function filled(shell: string, page: Rendered, attributes: string): string {
  return shell
    .replace('<html lang="en">', `<html lang="${page.lang}"${attributes}>`)
    .replace(/<title>.*<\/title>/, () => head(page))
    .replace(RegExp(` *<noscript><p [^>]*lang="(?!${page.lang}).*\n`, "g"), "")
    .replace('<div id="app"></div>', () => `<div id="app">${page.app}</div>`);
}

/** A page for each language, and index.html, which holds both and follows the reader's. */
export async function pages(shell: string): Promise<Record<string, string>> {
  const script = await bundleScript(join(WEB, "src", "main.tsx"), { plugins: [virtualModules()] });
  const [en, ru] = [await rendered(script, "en"), await rendered(script, "ru")];
  const spare = `<template id="other-language" lang="ru">${ru.app}</template>\n`;
  return {
    "index.html": insertBefore(filled(shell, en, ""), "<script data-polyfills", spare),
    "en.html": filled(shell, en, ' data-lang="en"'),
    "ru.html": filled(shell, ru, ' data-lang="ru"'),
  };
}
