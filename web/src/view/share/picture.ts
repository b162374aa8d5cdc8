/** The standings as a PNG, about as wide as a phone's screen. */

import type { EventDocument } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { ask } from "../../sync/answers";
import { common } from "../base/messages";
import { remarks } from "../base/parts";
import { text } from "./messages";

const SHARPNESS = 2;
const [MARGIN, ROW, LINE, PADDING, LEAST_WIDTH, WIDEST_NAME] = [20, 34, 20, 20, 420, 320];
/** Phones refuse a taller canvas. */
const MOST_ROWS = 100;
const NAME_COLUMN = 1;
const COLOURS = { paper: "#fff", stripe: "#f5f4ef", ink: "#1c2321", muted: "#59625e", accent: "#17664d" };
const font = (size: number, weight = 400) => `${weight} ${size}px system-ui, sans-serif`;
const FONTS = { title: font(22, 650), small: font(13), cell: font(16), strong: font(16, 650) };

type Pen = CanvasRenderingContext2D;

function widthOf(pen: Pen, words: string, style: string): number {
  pen.font = style;
  return pen.measureText(words).width;
}

function wrapped(pen: Pen, words: string, style: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.match(/\S+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(pen, longer, style) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export async function picture({ info }: EventDocument, standings: Standings): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const dates = await ask("report.dates", { spans: [[info.start ?? "", info.end ?? ""]] });
  const t = text();
  const head = [
    common().place,
    common().player,
    common().points,
    ...standings.columns.map(({ header }) => header),
  ];
  const rows = standings.rows
    .slice(0, MOST_ROWS)
    .map((row) => [row.place, row.name, row.points, ...row.figures]);
  const widths = head.map((title, column) => {
    const cells = rows.map((row) => widthOf(pen, row[column] ?? "", FONTS.strong));
    return Math.ceil(Math.min(WIDEST_NAME, Math.max(widthOf(pen, title, FONTS.small), ...cells))) + PADDING;
  });
  const needed = widths.reduce((sum, each) => sum + each);
  const width = Math.max(LEAST_WIDTH, needed);
  widths[NAME_COLUMN] = (widths[NAME_COLUMN] ?? 0) + width - needed;

  const status = standings.provisional ? t.provisional : t.finalStandings;
  const cut = standings.rows.length > MOST_ROWS ? t.firstRows(MOST_ROWS) : "";
  const small = (words: string) => wrapped(pen, words, FONTS.small, width);
  const title = wrapped(pen, info.name?.trim() || t.standings, FONTS.title, width);
  const above = small([status, info.place, dates.value?.[0] ?? info.start].filter(Boolean).join(" · "));
  const below = [cut, ...remarks(standings)].flatMap(small);
  const height = (title.length + rows.length + 1) * ROW + (above.length + below.length + 0.5) * LINE;

  canvas.width = (width + 2 * MARGIN) * SHARPNESS;
  canvas.height = (height + 2 * MARGIN) * SHARPNESS;
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.translate(MARGIN, MARGIN);
  pen.textBaseline = "middle";

  const writeLines = (lines: string[], style: string, colour: string, step: number) => {
    Object.assign(pen, { font: style, fillStyle: colour, textAlign: "left" });
    for (const line of lines) {
      pen.fillText(line, 0, step / 2, width);
      pen.translate(0, step);
    }
  };
  const writeRow = (cells: string[], styleOf: (column: number) => string, colour: string) => {
    let left = 0;
    for (const [column, room] of widths.entries()) {
      const isName = column === NAME_COLUMN;
      Object.assign(pen, { font: styleOf(column), fillStyle: colour, textAlign: isName ? "left" : "center" });
      pen.fillText(cells[column] ?? "", left + (isName ? PADDING : room) / 2, ROW / 2, room - PADDING);
      left += room;
    }
    pen.translate(0, ROW);
  };

  writeLines(title, FONTS.title, COLOURS.accent, ROW);
  writeLines(above, FONTS.small, COLOURS.muted, LINE);
  writeRow(head, () => FONTS.small, COLOURS.muted);
  for (const [index, cells] of rows.entries()) {
    pen.fillStyle = index % 2 ? COLOURS.paper : COLOURS.stripe;
    pen.fillRect(0, 0, width, ROW);
    writeRow(cells, (column) => (column === 0 || column === 2 ? FONTS.strong : FONTS.cell), COLOURS.ink);
  }
  pen.translate(0, LINE / 2);
  writeLines(below, FONTS.small, COLOURS.muted, LINE);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
