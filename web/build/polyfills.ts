/** What the first screen needs in Safari 14 and Chrome 87. Only browsers that lack some of it fetch this. */

import "core-js/stable/array";
import "core-js/stable/map/group-by";
import "core-js/stable/object/group-by";
import "core-js/stable/object/has-own";
import "core-js/stable/string/at";
import "core-js/stable/structured-clone";

window.reportError ??= console.error;

// overlays.css lays such a dialog over the page.
if (!window.HTMLDialogElement) {
  document.documentElement.classList.add("no-dialog");
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLElement) {
      this.setAttribute("open", "");
      this.querySelector("button")?.focus();
    },
    close(this: HTMLElement) {
      this.removeAttribute("open");
      this.dispatchEvent(new Event("close"));
    },
  });
}
