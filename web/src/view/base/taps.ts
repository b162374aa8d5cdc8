/** A control that has just appeared under the finger does not take the second half of a double tap. */

const DOUBLE_TAP_MS = 500;
/** How far the second half may land from the first. */
const DRIFT_PX = { mouse: 4, finger: 24 };

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element;
  meaning: string;
  bounds: DOMRect;
  /** How far things were scrolled once the tap had done its work. */
  scrolled?: string;
}

const controlAt = (target: Element) =>
  target.closest("label") ?? target.closest("button, a, summary") ?? target;

/** An element may stay while its job changes. A crosstable's cell keeps its job whatever it shows. */
function meaningOf(control: Element): string {
  if (!control.matches("button, a")) return "";
  return control.getAttribute("data-cell") ?? control.getAttribute("aria-label") ?? control.textContent ?? "";
}

function isStillThere({ control, meaning, bounds }: Tap, x: number, y: number): boolean {
  const now = control.getBoundingClientRect();
  const isBeside = x < bounds.left || x > bounds.right || y < bounds.top || y > bounds.bottom;
  return isBeside && now.x === bounds.x && now.y === bounds.y && meaningOf(control) === meaning;
}

const scrollAround = (element: Element | null): string =>
  element ? `${element.scrollLeft} ${element.scrollTop} ${scrollAround(element.parentElement)}` : "";

/** Whoever scrolls between two taps has aimed again. */
const isScrolledAway = ({ control, meaning, scrolled }: Tap): boolean =>
  scrolled !== undefined &&
  control.isConnected &&
  meaningOf(control) === meaning &&
  scrollAround(control) !== scrolled;

export function guardTaps(): void {
  let last: Tap | undefined;
  let drift = DRIFT_PX.mouse;

  function isStray({ clientX: x, clientY: y, timeStamp, target }: MouseEvent): boolean {
    if (!last || timeStamp - last.time > DOUBLE_TAP_MS || Math.hypot(x - last.x, y - last.y) > drift)
      return false;
    const control = controlAt(target as Element);
    if (control === last.control) return meaningOf(control) !== last.meaning;
    if (isScrolledAway(last)) return false;
    // A quick tap on the neighbour of a control that has not moved is meant.
    return !isStillThere(last, x, y) || control.closest("dialog") !== last.control.closest("dialog");
  }

  function judge(press: MouseEvent): void {
    // A key or a script has no finger.
    if (!press.isTrusted || press.detail === 0) return;
    if (isStray(press)) {
      press.preventDefault();
      press.stopPropagation();
    } else if (press.type === "click") {
      const control = controlAt(press.target as Element);
      const { clientX: x, clientY: y, timeStamp: time } = press;
      const tap: Tap = {
        x,
        y,
        time,
        control,
        meaning: meaningOf(control),
        bounds: control.getBoundingClientRect(),
      };
      requestAnimationFrame(() => (tap.scrolled = scrollAround(control)));
      last = tap;
    }
  }

  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      drift = pointerType === "mouse" ? DRIFT_PX.mouse : DRIFT_PX.finger;
    },
    true,
  );
  addEventListener("keydown", () => (last = undefined), true);
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
}
