import { catalogue, enCount, ruCount } from "../base/catalogue";

export const text = catalogue({
  en: {
    title: "Next event",
    who: "Who plays",
    ways: {
      same: "The same entrants",
      top: "Those who qualified",
      groups: "The same, in even groups",
    },
    name: "Name of the new event",
    top: "Places that qualify",
    alsoFrom: "From other groups too",
    carry: "Carry over their results against each other",
    groups: "Groups",
    players: (count: number) => enCount(count, "entrant", "entrants"),
    carried: (count: number) => `${enCount(count, "result", "results")} carried over`,
    create: "Create",
    made: "This is the new event. The earlier one is in My events.",
    groupsMade: "Each group is an event of its own.",
  },
  ru: {
    title: "Следующий турнир",
    who: "Кто играет",
    ways: {
      same: "Тот же состав",
      top: "Лучшие по итогам",
      groups: "Тот же состав, по группам",
    },
    name: "Название нового турнира",
    top: "Выходящих мест",
    alsoFrom: "И из других групп",
    carry: "Перенести результаты личных встреч",
    groups: "Групп",
    players: (count) => ruCount(count, "участник", "участника", "участников"),
    carried: (count) => `перенесено результатов: ${count}`,
    create: "Создать",
    made: "Открыт новый турнир. Прежний остался в разделе «Турниры».",
    groupsMade: "Каждая группа — отдельный турнир.",
  },
});
