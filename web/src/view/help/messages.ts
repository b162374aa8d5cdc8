import { catalogue } from "../base/catalogue";

type Topic = [question: string, ...paragraphs: string[]];

export const text = catalogue({
  en: {
    formula: "What the Sonneborn-Berger coefficient is",
    purpose:
      "It orders the players of a round robin who finish on equal points. Whoever took their points from stronger opponents stands higher.",
    rule: "Coefficient = the points of the opponents you beat + half the points of those you drew with",
    otherScoring:
      "Losses add nothing. With other scoring, such as 3–1–0, each opponent's points are multiplied by the points scored against them.",
    example: "A worked example",
    exampleNames: [
      "Pavel Grigoryev",
      "Oleg Tarasov",
      "Darya Belova",
      "Nikita Orlov",
      "Maria Savelyeva",
      "Ivan Krylov",
    ],
    exampleOf: (name: string) =>
      `Take ${name} in the example's table. Each opponent's final points stand in brackets.`,
    howTo: "How to use the calculator",
    steps: [
      "Set the number of players. Names are optional.",
      "Tap a cell to go through 1, ½, 0 and empty. The result belongs to the player of that row, and the opponent's cell follows.",
      "Read the points, coefficients and places as you go. Each tie is explained under the standings.",
    ],
    more: [
      "Is the table in Excel, a PGN or a TRF file already? Choose Open, or paste it into the page.",
      "On a keyboard the arrows move, 1, = and 0 enter a result, + and - a forfeit, and Delete empties the cell. Shift+Enter lists every result. Ctrl+Z undoes.",
    ],
    questions: "Common questions",
    topics: [
      [
        "Berger or Sonneborn-Berger?",
        "They are two names for one thing. The Berger tables are something else: the order of games in a round robin.",
      ],
      [
        "Can the coefficient outweigh points?",
        "No. It is compared only among players with equal points, and never lifts a player above someone who scored more.",
      ],
      [
        "Why can one win be worth more than two?",
        "What counts is whom you beat. A win over a player with 6 points is worth 6, while wins over players with 2 and 1 points are worth 3 together.",
      ],
      [
        "Why does it change when I have not played?",
        "It is made of your opponents' points, so every game they play moves it. It is final only after the last game of the event.",
      ],
      [
        "How do forfeits and withdrawals count?",
        "In a round robin a forfeit win (+) counts as a win, and an annulled game (∅) gives nothing. Tap the cell, then “Forfeit, other…”. If a player leaves, tap their row in the standings and choose Withdraw.",
      ],
      [
        "What if the coefficients are equal too?",
        "The players share the place, as in 2–3. Your regulations may name further criteria, such as direct encounter: add them under Settings. After the last game you can also record a play-off or a drawing of lots.",
      ],
      [
        "What about a double round robin?",
        "Set Cycles to 2 and enter each game by itself. A win and a draw against one opponent give one and a half times that opponent's points.",
      ],
      [
        "How do I run a Swiss?",
        "Choose My events, New event, Swiss. Paste the names, and pair each round under Rounds. Buchholz settles ties.",
      ],
      [
        "Where are my results kept?",
        "In this browser, which also does the calculation. Choose Save to keep a file or to move the event to another device.",
      ],
    ] as Topic[],
    reference: "Reference",
    pages: {
      tables: "Berger tables",
      tiebreaks: "Every tie-break, with examples",
      swiss: "Running a Swiss",
      guide: "Organising a round robin",
    },
  },
  ru: {
    formula: "Что такое коэффициент Бергера",
    purpose:
      "По нему распределяют места в круговом турнире при равенстве очков. Выше оказывается тот, кто набрал очки против более сильных соперников.",
    rule: "Коэффициент = очки побеждённых соперников + половина очков тех, с кем сыграна ничья",
    otherScoring:
      "Поражения ничего не дают. При другом начислении очков, например 3–1–0, очки каждого соперника умножаются на очки, набранные в партии с ним.",
    example: "Пример расчёта",
    exampleNames: [],
    exampleOf: (name) => `Участник из примера — ${name}. В скобках указаны итоговые очки соперников.`,
    howTo: "Как пользоваться калькулятором",
    steps: [
      "Укажите число участников. Фамилии вводить необязательно.",
      "Нажимайте на клетку турнирной таблицы (шахматки, крестовика): 1, ½, 0, пусто. Результат относится к участнику в этой строке, клетка соперника заполнится сама.",
      "Очки, коэффициенты и места считаются сразу. При равенстве очков ниже появится объяснение.",
    ],
    more: [
      "Таблица уже есть в Excel, PGN или TRF? Нажмите «Открыть» или просто вставьте её на страницу.",
      "На клавиатуре: стрелки — переход, 1, = и 0 — результат, + и - — неявка, Delete очищает клетку. Shift+Enter показывает все результаты, Ctrl+Z отменяет действие.",
    ],
    questions: "Частые вопросы",
    topics: [
      [
        "Бергер или Зоннеборн — Бергер?",
        "Это два названия одного коэффициента. А таблицы Бергера — другое: это расписание туров кругового турнира.",
      ],
      [
        "Может ли коэффициент перевесить очки?",
        "Нет. Его сравнивают только при равенстве очков, и он не поставит участника выше того, кто набрал больше.",
      ],
      [
        "Почему одна победа бывает дороже двух?",
        "Важно, у кого выиграна партия. Победа над соперником с 6 очками даёт 6, а две победы над соперниками с 2 очками и 1 очком — всего 3.",
      ],
      [
        "Почему коэффициент меняется после чужих партий?",
        "Он складывается из очков соперников, поэтому меняется с каждой их партией. Окончательным он становится только после последней партии турнира.",
      ],
      [
        "Как учитываются неявки и выбытие?",
        "В круговом турнире победа из-за неявки соперника (+) считается победой, а аннулированная партия (∅) ничего не даёт. Нажмите на клетку, затем «Неявка, другое…». Если участник выбывает, нажмите на его строку в таблице мест и выберите «Выбытие».",
      ],
      [
        "Что делать, если равны и коэффициенты?",
        "Участники делят места, например 2–3-е. Если в положении о турнире есть другие показатели, скажем личная встреча, добавьте их кнопкой «Настройки». После последней партии можно записать дополнительный матч или жребий.",
      ],
      [
        "Как считать турнир в два круга?",
        "В поле «Кругов» поставьте 2 и вводите каждую партию отдельно. Победа и ничья с одним соперником дают его очки, умноженные на полтора.",
      ],
      [
        "Как провести швейцарку?",
        "«Турниры» → «Новый турнир» → «Швейцарская». Вставьте список; жеребьёвка — на вкладке «Туры».",
      ],
      [
        "Где хранятся результаты?",
        "В этом браузере, в нём же идёт расчёт. Чтобы получить файл или перенести турнир на другое устройство, нажмите «Сохранить».",
      ],
    ],
    reference: "Справочник",
    pages: {
      tables: "Таблицы Бергера",
      tiebreaks: "Дополнительные показатели с примерами",
      swiss: "Как провести швейцарку",
      guide: "Как провести круговой турнир",
    },
  },
});
