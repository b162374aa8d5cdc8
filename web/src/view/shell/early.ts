/** What the reader did on the prerendered page before this script arrived. build/early.js kept the taps. */

declare global {
  interface Window {
    takeEarlyTaps?: () => HTMLElement[];
  }
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Call before the first render, which keeps the elements and resets their text. Run the result after it. */
export function earlyInput(): () => Promise<void> {
  const taps = window.takeEarlyTaps?.() ?? [];
  const typed = [...document.querySelectorAll("input")]
    .filter(({ value, defaultValue }) => value !== defaultValue)
    .map((field) => ({ field, text: field.value }));
  const typing = typed.find(({ field }) => field === document.activeElement);
  return async () => {
    for (const { field, text } of typed) {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
      if (field !== typing?.field) field.dispatchEvent(new FocusEvent("blur"));
    }
    for (const control of taps) {
      control.click();
      typing?.field.focus();
      await nextTask();
    }
  };
}
