import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    printOrPdf: "Print or PDF",
    back: "Back",
    sheets: {
      report: "Final report",
      crosstable: "Crosstable",
      schedule: "Schedule",
      round: "Round sheet",
      wall: "Blank wall table",
    },
  },
  ru: {
    printOrPdf: "Печать или PDF",
    back: "Назад",
    sheets: {
      report: "Итоговый отчёт",
      crosstable: "Турнирная таблица",
      schedule: "Расписание туров",
      round: "Протокол тура",
      wall: "Пустая таблица на стену",
    },
  },
});
