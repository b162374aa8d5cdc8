/** Makes a sheet's tables fit A4. Names and columns vary too much for a fixed size of type. */

const SHRINK = 0.95;
const SMALLEST_SCALE = 0.45;
/** A longer table, as of a big Swiss, runs over several pages. */
const MOST_ROWS_ON_A_PAGE = 41;

/** The paper has the same width on the screen as in print, so what is measured here holds there. */
export function fitToPage(paper: HTMLElement): void {
  paper.style.removeProperty("--zoom");
  // A sheet that is meant to be one page has that page's height as its least.
  const pageHeight = Number.parseFloat(getComputedStyle(paper).minHeight);
  const isTooTall = () =>
    pageHeight > 0 && Number.parseFloat(getComputedStyle(paper).height) > pageHeight + 1;
  for (const table of paper.querySelectorAll("table")) {
    const isTooWide = () => table.offsetWidth > (table.parentElement?.offsetWidth ?? 0) + 1;
    for (let scale = 1; scale >= SMALLEST_SCALE; scale *= SHRINK) {
      table.style.setProperty("--scale", String(scale));
      if (!isTooWide() && (table.rows.length > MOST_ROWS_ON_A_PAGE || !isTooTall())) break;
    }
  }
  const room = paper.parentElement?.offsetWidth ?? 0;
  paper.style.setProperty("--zoom", String(Math.min(1, room / paper.offsetWidth)));
}
