/** What the shared views say in a team event, where otherwise they speak of players and games. */

import { isRecord } from "../../document/values";
import type { Lang } from "../../engine/protocol";
import { language } from "../../sync/language";
import { enCount, ruCount, teamWords } from "../base/catalogue";
import { common } from "../base/messages";
import { text as explanation } from "../explanation/messages";
import { revisions } from "../history/messages";
import { text as live } from "../live/messages";
import { text as players } from "../players/messages";
import { text as printing } from "../print/messages";
import { text as projector } from "../projector/messages";
import { text as rounds } from "../rounds/messages";
import { text as rules } from "../rules/messages";
import { text as schedule } from "../schedule/messages";
import { text as share } from "../share/messages";
import { text as standings } from "../standings/messages";
import { text as swiss } from "../swiss/messages";
import { text as table } from "../table/messages";
import { text as rare } from "../table/rareMessages";

type Some<T> = { [Key in keyof T]?: T[Key] extends (...fields: never) => unknown ? T[Key] : Some<T[Key]> };

function merged(usual: unknown, own: unknown): unknown {
  if (!isRecord(usual) || !isRecord(own)) return own;
  return {
    ...usual,
    ...Object.fromEntries(Object.entries(own).map(([key, words]) => [key, merged(usual[key], words)])),
  };
}

function reword<T>(catalogue: () => T, words: Record<Lang, NoInfer<Some<T>>>): void {
  const made: Partial<Record<Lang, unknown>> = {};
  teamWords.set(catalogue, (usual) => (made[language.value] ??= merged(usual, words[language.value])));
}

reword(common, {
  en: { player: "Team", defaultName: (number) => `Team ${number}` },
  ru: { player: "Команда", defaultName: (number) => `Команда ${number}` },
});

reword(standings, {
  en: {
    openGames: (count) => `${enCount(count, "match", "matches")} left`,
    legend: "The underlined figure decides between teams level on points. Tap a row for the reasons.",
    miniTable: "Results of the tied teams",
  },
  ru: {
    openGames: (count) => `ещё ${ruCount(count, "матч", "матча", "матчей")}`,
  },
});

reword(table, {
  en: {
    players: "Teams",
    nameOf: (number) => `Name of team ${number}`,
    hint: "Tap a cell and give the match score. The mirror cell fills itself.",
    empty: "Match points, game points and places appear here with the first result.",
    workingOfRest: "The working for the other teams",
    workingOfAll: "The working for each team",
  },
  ru: {
    players: "Команд",
    nameOf: (number) => `Название команды ${number}`,
    hint: "Нажмите на клетку и укажите счёт матча. Клетка соперника заполнится сама.",
    empty: "Командные очки, очки по доскам и места появятся здесь после первого результата.",
    workingOfRest: "Расчёт для остальных команд",
    workingOfAll: "Расчёт для каждой команды",
  },
});

reword(rare, {
  en: {
    askTiebreaks:
      "Ties are broken by the Sonneborn-Berger coefficient alone. Teams usually have another list, with game points in it: take it from the regulations.",
    swissLegend:
      "Each round shows the opponent's row in this table, the colour on board 1 and the game points.",
  },
  ru: {
    askTiebreaks:
      "При равенстве очков учтён только коэффициент Бергера. У команд список показателей обычно другой, с очками по доскам: возьмите его из положения.",
    swissLegend: "В каждом туре: строка соперника в этой таблице, цвет на первой доске и очки по доскам.",
  },
});

reword(explanation, {
  en: {
    order: "Give the order among these teams. Those with the same number stay level.",
  },
  ru: {
    order: "Укажите порядок этих команд. Команды с одинаковым номером делят место.",
  },
});

reword(swiss, {
  en: {
    keepApart: "Keep teams apart",
    lateEntrant: "Add a team",
    toOpenGames: "To the open matches",
    draftHint: "Not confirmed yet. To swap two teams, tap one and then the other.",
    pickOther: (name) => `${name}: now tap the other team.`,
  },
  ru: {
    keepApart: "Развести команды",
    lateEntrant: "Добавить команду",
    toOpenGames: "К незаконченным матчам",
    draftHint: "Пары ещё не утверждены. Чтобы поменять команды местами, нажмите на одну, затем на другую.",
    pickOther: (name) => `${name}: теперь нажмите на другую команду.`,
  },
});

reword(players, {
  en: {
    removed: "The team and its matches are removed.",
    withdrawOrRemove: "If the team has left, use Withdraw: Remove takes its matches out of the table.",
  },
  ru: {
    removed: "Команда и её матчи удалены из таблицы.",
    withdrawOrRemove:
      "Если команда покинула турнир, выберите «Выбытие»: удаление уберёт её матчи из таблицы.",
  },
});

reword(schedule, {
  en: { drawHints: { hand: "Open a team to change the number." } },
  ru: {
    drawHints: { hand: "Чтобы изменить номер, откройте команду." },
    late: { title: "Опоздавшая команда" },
  },
});

reword(rounds, {
  en: {
    unscheduled: "There is no schedule yet. Draw the numbers, or pair the teams as they are listed.",
    partlyScheduled: "Some matches have no round yet.",
    postpone: "Postpone the match",
    postponedGames: "Postponed matches",
  },
  ru: {
    unscheduled: "Расписания пока нет. Проведите жеребьёвку или составьте пары по порядку списка.",
    partlyScheduled: "У некоторых матчей ещё нет тура.",
    postpone: "Перенести матч",
    postponedGames: "Перенесённые матчи",
  },
});

reword(printing, {
  en: { sheets: { boards: "Find your table", slips: "Match sheets" } },
  ru: { sheets: { boards: "Рассадка команд", slips: "Протоколы матчей" } },
});

reword(rules, {
  en: {
    order: "Teams level on points are ordered by",
    none: "Nothing: teams level on points share the place.",
    scoring: "Points for a game",
  },
  ru: {
    order: "При равенстве очков места команд определяют",
    none: "Ничего не выбрано: при равенстве очков команды делят место.",
    scoring: "Очки за партию",
  },
});

reword(revisions, {
  en: {
    resize: (count) => `Number of teams set to ${count}`,
    "add-players": (count) => `Teams added: ${count}`,
  },
  ru: { resize: (count) => `Число команд: ${count}`, "add-players": (count) => `Добавлено команд: ${count}` },
});

reword(share, { en: { games: "Matches" }, ru: { games: "Матчи", standings: "Положение команд" } });

reword(projector, { en: { postponed: "Postponed matches" }, ru: { postponed: "Перенесённые матчи" } });

reword(live, {
  en: { earlierOpen: "Open matches of earlier rounds" },
  ru: { earlierOpen: "Незаконченные матчи прошлых туров" },
});
