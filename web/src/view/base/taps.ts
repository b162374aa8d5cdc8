/** A control that has just appeared under the finger does not take the second half of a double tap. */

import { afterPaint } from "./afterPaint";

/** From the frame that shows what the first half did to the start of the second. */
const DOUBLE_TAP_MS = 400;
/** How far the second half may land from the first. */
const DRIFT_PX = { mouse: 4, finger: 24 };
/** Too fine for a drifting finger to hit by chance. */
const CENTRE_PX = 0.1;

interface Tap {
  down: PointerEvent;
  control: Element;
  meaning: string;
  bounds: DOMRect;
  /** When the tap had done its work, and how far things were scrolled then. */
  done?: { time: number; scrolled: string };
}

const controlAt = (target: Element) =>
  target.closest("label") ?? target.closest("button, a, summary") ?? target;

/** An element may stay while its job changes. A crosstable's cell keeps its job whatever it shows. */
function meaningOf(control: Element): string {
  if (!control.matches("button, a")) return "";
  return control.getAttribute("data-cell") ?? control.getAttribute("aria-label") ?? control.textContent ?? "";
}

const scrollAround = (element: Element | null): string =>
  element ? `${element.scrollLeft} ${element.scrollTop} ${scrollAround(element.parentElement)}` : "";

function isAtCentre(element: Element, { clientX, clientY }: PointerEvent): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < CENTRE_PX;
}

/** Near enough in time and place, and not aimed anew: voice control and scripts go to a control's very centre. */
function isSecondHalf(first: Tap, down: PointerEvent, { detail, target }: MouseEvent): boolean {
  const isMouse = down.pointerType === "mouse";
  const moved = Math.hypot(down.clientX - first.down.clientX, down.clientY - first.down.clientY);
  if (down === first.down || moved > (isMouse ? DRIFT_PX.mouse : DRIFT_PX.finger)) return false;
  // The system counts a mouse's clicks, at the speed that its user has set.
  if (isMouse && detail === 2) return true;
  if (first.done && down.timeStamp - first.done.time > DOUBLE_TAP_MS) return false;
  return !moved || ![target as Element, controlAt(target as Element)].some((each) => isAtCentre(each, down));
}

/** Whether `next` has come to lie where the first half was aimed. */
function hasTakenPlaceOf(
  { control, meaning, bounds, done }: Tap,
  next: Element,
  down: PointerEvent,
): boolean {
  if (!control.isConnected || meaningOf(control) !== meaning) return true;
  // Whoever scrolls between two taps has aimed again.
  if (next === control || (done && done.scrolled !== scrollAround(control))) return false;
  const { clientX: x, clientY: y } = down;
  const isBeside = x < bounds.left || x > bounds.right || y < bounds.top || y > bounds.bottom;
  const now = control.getBoundingClientRect();
  const hasMoved = now.x !== bounds.x || now.y !== bounds.y;
  return !isBeside || hasMoved || next.closest("dialog") !== control.closest("dialog");
}

export function guardTaps(): void {
  let last: Tap | undefined;
  let down: PointerEvent | undefined;
  /** Taken at the press, since at the click it would cost a pass over the styles before the answer. */
  let bounds = new DOMRect();

  function judge(press: MouseEvent): void {
    // A key has no finger.
    if (!down || !press.isTrusted || press.detail === 0) return;
    const control = controlAt(press.target as Element);
    if (last && isSecondHalf(last, down, press) && hasTakenPlaceOf(last, control, down)) {
      press.preventDefault();
      press.stopPropagation();
    } else if (press.type === "mousedown") bounds = control.getBoundingClientRect();
    else {
      const tap: Tap = { down, control, meaning: meaningOf(control), bounds };
      afterPaint(() => (tap.done = { time: performance.now(), scrolled: scrollAround(control) }));
      last = tap;
    }
  }

  addEventListener("pointerdown", (press) => (down = press), true);
  for (const typing of ["keydown", "beforeinput"]) addEventListener(typing, () => (last = undefined), true);
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
