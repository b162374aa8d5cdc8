import type { Lang } from "../../engine/protocol";
import { engine } from "../../sync/answers";
import { chooseLanguage, language } from "../../sync/language";
import { startOffline } from "../../sync/offline/offline";
import { isSingleFile, SINGLE_FILE } from "../../sync/offline/single-file";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { text } from "./messages";

const LANGUAGE_NAMES: Record<Lang, string> = { en: "English", ru: "Русский" };

const offline = startOffline(engine);

export function Header({ page }: { page: string }) {
  const t = text();
  const others = (Object.keys(LANGUAGE_NAMES) as Lang[]).filter((lang) => lang !== language.value);
  const Tagline = page === "" || page === "help" ? "h1" : "p";
  return (
    <header class="site-head no-print">
      <a class="brand" href="#/" aria-label={t.brand}>
        <b>{t.brand}</b>
      </a>
      <Tagline class="tagline">{t.tagline}</Tagline>
      <nav aria-label={t.site}>
        <a class="button quiet" href="#/events" aria-current={page === "events" ? "page" : undefined}>
          {t.events}
        </a>
        {others.map((lang, index) => (
          <Button
            key={index}
            kind="quiet"
            lang={lang}
            label={LANGUAGE_NAMES[lang]}
            onClick={() => chooseLanguage(lang)}
          >
            {lang.toUpperCase()}
          </Button>
        ))}
      </nav>
    </header>
  );
}

export function Footer() {
  const { live, isUnanswered } = current.value;
  const status = offline.status.value;
  const t = text();
  return (
    <footer class="site-foot muted no-print">
      <p role="status">
        {live ? t.published(new URL(live.host).host) : !isUnanswered && t.private}{" "}
        {(status === "caching" || status === "ready") && t.offline[status]}
        {status === "update-waiting" && t.updateWaiting}
      </p>
      {status === "update-waiting" && <Button onClick={offline.applyUpdate}>{t.update}</Button>}
      <a href="#/help">{t.help}</a>
      {!isSingleFile && (
        <>
          <a href={`reference/${language.value}/index.html`}>{t.reference}</a>
          <a href={SINGLE_FILE} download>
            {t.singleFile}
          </a>
          <a href="licences.txt">{t.licences}</a>
        </>
      )}
    </footer>
  );
}
