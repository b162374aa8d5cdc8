import { useLayoutEffect } from "preact/hooks";
import { NamesFor } from "./KnownNames";
import { type Naming, naming } from "./naming";

const EDGE_PX = 8;

const close = () => (naming.value = null);

/** Under a field that has no room of its own for them, as in the crosstable. */
export default function FloatingNames({ player, field }: Naming) {
  useLayoutEffect(() => {
    const closeAtEscape = ({ key }: KeyboardEvent) => key === "Escape" && close();
    if (document.activeElement !== field) close();
    field.addEventListener("blur", close);
    field.addEventListener("keydown", closeAtEscape);
    return () => {
      field.removeEventListener("blur", close);
      field.removeEventListener("keydown", closeAtEscape);
    };
  }, [field]);
  const { left, bottom } = field.getBoundingClientRect();
  const style = { left: left + scrollX, top: bottom + scrollY, maxWidth: innerWidth - left - EDGE_PX };
  return (
    <div class="floating-names no-print" style={style}>
      <NamesFor player={player} onDone={close} />
    </div>
  );
}
