import { catalogue } from "../base/catalogue";

/** The table's words that the first screen does not load. */
export const text = catalogue({
  en: {
    askSystem: "Is this a round robin or a Swiss? The file does not say, and it changes the figures.",
    askTiebreaks:
      "Ties are broken by the Sonneborn-Berger coefficient alone. A Swiss usually has another list, and so other places: take it from the regulations.",
    chooseTiebreaks: "Choose the list",
    roundRobin: "Round robin",
    swiss: "Swiss",
    setRating: "Set a substitute rating",
    colours: { white: "White", black: "Black" },
    byes: { "pairing-bye": "bye", "full-bye": "bye 1", "half-bye": "bye ½", "zero-bye": "—" },
    row: "Row",
    swissLegend: "Each round shows the opponent's row in this table, the player's colour and the result.",
  },
  ru: {
    askSystem:
      "Это круговой турнир или швейцарская система? В файле не сказано, а показатели от этого зависят.",
    askTiebreaks:
      "При равенстве очков учтён только коэффициент Бергера. В швейцарской системе список показателей обычно другой, а с ним и места: возьмите его из положения.",
    chooseTiebreaks: "Выбрать показатели",
    roundRobin: "Круговая система",
    swiss: "Швейцарская система",
    setRating: "Задать условный рейтинг",
    colours: { white: "белыми", black: "чёрными" },
    byes: { "pairing-bye": "без пары", "full-bye": "проп. 1", "half-bye": "проп. ½", "zero-bye": "—" },
    row: "Строка",
    swissLegend: "В каждом туре указаны строка соперника в этой таблице, цвет фигур участника и результат.",
  },
});
