// Runs in the page before its modules, in any browser, so it keeps to the syntax of 2015 and is not compiled.
// src/view/shell/early.ts takes over from it.
(() => {
  const root = document.documentElement;
  const app = document.getElementById("app");
  const other = document.getElementById("other-language");
  const polyfills = document.currentScript.getAttribute("data-polyfills");
  const taps = [];

  let chosen;
  let hasEvents = false;
  try {
    hasEvents = Object.keys(localStorage).join().indexOf("berger:event:") >= 0;
    chosen = JSON.parse(localStorage.getItem("berger:settings")).lang;
  } catch (_nothingStored) {}
  const wishes = [root.getAttribute("data-lang"), chosen].concat(navigator.languages);
  const lang = (/(?:^|,)(en|ru)\b/.exec(wishes.join().toLowerCase()) || ["", "en"])[1];

  // The empty table must not show in place of the reader's own, or take a tap that would then change it.
  if (hasEvents || location.hash.length > 2) app.textContent = "";
  else if (other && other.lang === lang) app.innerHTML = other.innerHTML;
  root.lang = lang;

  function keep(click) {
    const control = click.target.closest('button, a[href^="#"]');
    if (!control) return;
    click.preventDefault();
    taps.push(control);
  }
  app.addEventListener("click", keep);
  window.takeEarlyTaps = () => {
    app.removeEventListener("click", keep);
    window.takeEarlyTaps = undefined;
    return taps;
  };

  // A host may serve the modules under a wrong type, and the oldest browsers cannot read them.
  addEventListener("load", () => {
    if (window.takeEarlyTaps) document.getElementById(`not-started-${lang}`).hidden = false;
  });

  // Written, and not appended, so that it runs before the modules.
  if (polyfills && !(window.structuredClone && window.HTMLDialogElement && [].toSorted)) {
    document.write(`<script src="${polyfills}">\x3c/script>`);
  }
})();
