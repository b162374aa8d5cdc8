import { language } from "../../sync/language";
import { lazy } from "../base/lazy";
import "./about.css";

const Help = lazy(() => import("../help/Help"));

const served = document.querySelector(".about");
const [servedLang, servedHtml] = [served?.getAttribute("lang"), served?.innerHTML];

/** The text under the calculator. It comes as HTML with the page, so its code is fetched only if that will not do. */
export function About() {
  const lang = language.value;
  if (lang === servedLang && servedHtml) {
    return (
      <article
        key="served"
        class="about no-print"
        lang={lang}
        dangerouslySetInnerHTML={{ __html: servedHtml }}
      />
    );
  }
  return (
    <article class="about no-print" lang={lang}>
      <Help />
    </article>
  );
}
