/** Strokes on a grid of 24. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  history: "M12 7.5V12l3 2M12 4a8 8 0 100 16 8 8 0 000-16",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  check: "M5 13l4 4L19 7",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v2a3 3 0 003 3M17 6h3v2a3 3 0 01-3 3M12 15v5M8 20h8",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
