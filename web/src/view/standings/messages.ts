import { catalogue, enCount, ruCount } from "../base/catalogue";

export const text = catalogue({
  en: {
    standings: "Standings",
    finalStandings: "Standings",
    final: "Final",
    provisional: "Provisional",
    openGames: (count: number) => `${enCount(count, "game", "games")} left`,
    level: "level on points",
    decides: "decides the place",
    legend: "The underlined figure decides between players level on points. Tap a row for the reasons.",
    showMore: (count: number) => `Show more (${count} left)`,
    miniTable: "Games between the tied players",
    leftOut: "left out",
  },
  ru: {
    standings: "Текущие места",
    finalStandings: "Итоговая таблица",
    final: "Турнир завершён",
    provisional: "Предварительно",
    openGames: (count) => `ещё ${ruCount(count, "партия", "партии", "партий")}`,
    level: "равенство очков",
    decides: "определяет место",
    legend: "При равенстве очков решает подчёркнутый показатель. Нажмите на строку, чтобы увидеть расчёт.",
    showMore: (count) => `Показать ещё (осталось ${count})`,
    miniTable: "Таблица личных встреч",
    leftOut: "не учитывается",
  },
});
