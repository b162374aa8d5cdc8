import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    title: "Check of the opened file",
    apply: (codes: string) => `Rank by ${codes || "points alone"}`,
    applied: "The places are now the file’s.",
    details: "Details",
    more: (left: number) => `Show more (${left} left)`,
    dismiss: "Stop comparing with the file",
    dismissed: "The table is no longer compared with the file.",
  },
  ru: {
    title: "Сверка с файлом",
    apply: (codes) => (codes ? "Применить этот список" : "Считать только по очкам"),
    applied: "Места теперь как в файле.",
    details: "Подробности",
    more: (left: number) => `Показать ещё (осталось ${left})`,
    dismiss: "Больше не сверять с файлом",
    dismissed: "Таблица больше не сверяется с файлом.",
  },
});
