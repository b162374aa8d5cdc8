import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    printOrPdf: "Print or PDF",
    back: "Back",
    workbook: "Excel",
    making: "Making it…",
    landscape: "If the print dialog shows an upright page, choose landscape there.",
    sheets: {
      report: "Final report",
      crosstable: "Crosstable",
      schedule: "Schedule",
      round: "Round sheet",
      boards: "Find your board",
      slips: "Result slips",
      wall: "Blank wall table",
    },
  },
  ru: {
    printOrPdf: "Печать или PDF",
    back: "Назад",
    workbook: "Excel",
    making: "Готовится…",
    landscape: "Если в окне печати лист стоит вертикально, выберите альбомную ориентацию.",
    sheets: {
      report: "Итоговый отчёт",
      crosstable: "Турнирная таблица",
      schedule: "Расписание туров",
      round: "Протокол тура",
      boards: "Список по алфавиту",
      slips: "Карточки результатов",
      wall: "Пустая таблица на стену",
    },
  },
});
