import { encode } from "uqr";
import "./qr-code.css";

/** Always dark on light, with the margin that scanners need. */
export default function QrCode({ content, label }: { content: string; label: string }) {
  const { size, data } = encode(content, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
