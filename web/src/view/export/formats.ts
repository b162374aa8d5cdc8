/** The menu's words. */

import type { ExportFormat } from "../../engine/operations/export";
import { catalogue } from "../base/catalogue";

/** The event file needs no engine, so the page writes it itself. */
export type Format = Exclude<ExportFormat, "json">;

export const formats = catalogue({
  en: {
    print: "Print or PDF",
    backup: "Back up all events",
    names: {
      text: { label: "Text for a messenger", hint: "Places and points" },
      xlsx: { label: "Excel (XLSX)", hint: "Results and places" },
      csv: { label: "CSV" },
      html: { label: "Web page (HTML)" },
      markdown: { label: "Markdown" },
      trf26: { label: "TRF-26", hint: "FIDE’s report format" },
      trf16: { label: "TRF-16", hint: "For older programs" },
    },
    eventFile: { label: "Event file (JSON)", hint: "To open here again" },
  },
  ru: {
    print: "Печать или PDF",
    backup: "Резервная копия всех турниров",
    names: {
      text: { label: "Текст для мессенджера", hint: "Места и очки" },
      xlsx: { label: "Excel (XLSX)", hint: "Результаты и места" },
      csv: { label: "CSV" },
      html: { label: "Веб-страница (HTML)" },
      markdown: { label: "Markdown" },
      trf26: { label: "TRF-26", hint: "Формат отчёта ФИДЕ" },
      trf16: { label: "TRF-16", hint: "Для старых программ" },
    },
    eventFile: { label: "Файл турнира (JSON)", hint: "Чтобы снова открыть его здесь" },
  },
});
