import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    fullScreen: "Full screen",
    postponed: "Postponed games",
    ofRound: (round: number) => `R${round}`,
    free: "free this round",
    bye: "bye",
    white: "White",
    black: "Black",
  },
  ru: {
    fullScreen: "Во весь экран",
    postponed: "Перенесённые партии",
    ofRound: (round) => `тур ${round}`,
    free: "свободный тур",
    bye: "без пары",
    white: "белые",
    black: "чёрные",
  },
});
