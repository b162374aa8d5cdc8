import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    sharedPlaces:
      "Some places are shared. After a play-off or lots, tap one of those players in the standings to record it.",
    toStandings: "To the standings",
    prizes: "Prize money",
    prizeFor: (place: number) => `Place ${place}`,
    levelOnPoints: "Among players level on points",
    methods: { place: "By place, after tie-breaks", equal: "Shared equally", hort: "By the Hort system" },
    unit: "Smallest amount paid",
    currency: "Currency",
  },
  ru: {
    sharedPlaces:
      "Есть делёж мест. Если был дополнительный матч или жребий, нажмите на участника в таблице и запишите итог.",
    toStandings: "К таблице",
    prizes: "Призовые",
    prizeFor: (place) => `${place}-е место`,
    levelOnPoints: "При равенстве очков",
    methods: { place: "По занятым местам", equal: "Поровну", hort: "По системе Горта" },
    unit: "Округлять до",
    currency: "Валюта",
  },
});
