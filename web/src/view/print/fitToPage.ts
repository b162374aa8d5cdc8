/** Gives each table of a sheet the largest type that fits A4. The engine has split what 8 pt would not fit. */

const SHRINK = 0.95;
/** The style sheet stops at 8 pt, which this reaches from the largest type that a sheet has. */
const SMALLEST_SCALE = 0.6;
/** A longer table, as of a big Swiss, runs over several pages. */
const MOST_ROWS_ON_A_PAGE = 34;

/** The paper has the same width on the screen as in print, so what is measured here holds there. */
export function fitToPage(paper: HTMLElement): void {
  paper.style.removeProperty("--zoom");
  paper.classList.remove("fitted");
  // A sheet that is meant to be one page has that page's height as its least.
  const pageHeight = Number.parseFloat(getComputedStyle(paper).minHeight);
  const isTooTall = () =>
    pageHeight > 0 && Number.parseFloat(getComputedStyle(paper).height) > pageHeight + 1;
  for (const table of paper.querySelectorAll("table")) {
    table.classList.remove("crowded");
    const isTooWide = () => table.offsetWidth > (table.parentElement?.offsetWidth ?? 0) + 1;
    for (let scale = 1; scale >= SMALLEST_SCALE; scale *= SHRINK) {
      table.style.setProperty("--scale", String(scale));
      if (!isTooWide() && (table.rows.length > MOST_ROWS_ON_A_PAGE || !isTooTall())) break;
    }
    table.classList.toggle("crowded", isTooWide());
  }
  const room = paper.parentElement?.offsetWidth ?? 0;
  paper.style.setProperty("--zoom", String(Math.min(1, room / paper.offsetWidth)));
  paper.classList.add("fitted");
}
