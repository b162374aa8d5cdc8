import { catalogue, enCount, ruCount } from "../base/catalogue";

export const text = catalogue({
  en: {
    title: "Open an event",
    choose: "Choose a file",
    formats: "or drop one here: PGN, TRF, Excel, CSV, a saved web page, a Berger file or backup",
    paste: "Or paste a table, results or a list of names",
    sample: "Carter — Singh 1:0\nSingh — Novak ½:½",
    read: "Read the text",
    reading: "Reading…",
    pasted: "Pasted text",
    back: "Back",
    open: "Open as a new event",
    opened: "Opened as a new event. The previous one is in My events.",
    tooBig: (name: string, limit: number) =>
      `${name} is larger than ${limit} MB. Berger opens up to 200 MB of PGN or its own files, and 20 MB of anything else.`,
    unreadable: (name: string) => `${name} could not be read.`,
    whichEvent: "The file holds several events",
    chooseEvent: "Choose one…",
    encoding: "Text encoding",
    guessed: "This is a guess. If the names look wrong, choose another.",
    merge: "Merge",
    merged: (keep: string, drop: string) => `“${drop}” is read as “${keep}”.`,
    counts: (players: number, games: number) =>
      `${enCount(players, "player", "players")}, ${enCount(games, "result", "results")}`,
    backup: (count: number) =>
      `A backup of ${enCount(count, "event", "events")}. Restoring adds them and replaces nothing.`,
    restore: "Restore",
    restored: (added: number, known: number) => `Events restored: ${added}. Already here: ${known}.`,
    skipped: (count: number) => `Damaged events that will be left out: ${count}.`,
    badBackup: {
      newer: "This backup was made by a newer version of Berger. Update the page to open it.",
      damaged: "This backup is damaged and cannot be read.",
    },
  },
  ru: {
    title: "Открыть турнир",
    choose: "Выбрать файл",
    formats:
      "или перетащите его сюда: PGN, TRF, Excel, CSV, сохранённая страница, файл турнира или резервная копия",
    paste: "Или вставьте таблицу, результаты либо список участников",
    sample: "Иванов — Петров 1:0\nПетров — Орлова ½:½",
    read: "Прочитать текст",
    reading: "Чтение…",
    pasted: "Вставленный текст",
    back: "Назад",
    open: "Открыть как новый турнир",
    opened: "Открыт новый турнир. Прежний остался в разделе «Турниры».",
    tooBig: (name, limit) =>
      `${name}: больше ${limit} МБ. Можно открыть PGN и файлы Berger до 200 МБ, другие файлы — до 20 МБ.`,
    unreadable: (name) => `${name}: не удалось прочитать.`,
    whichEvent: "В файле несколько турниров",
    chooseEvent: "Выберите…",
    encoding: "Кодировка",
    guessed: "Кодировка подобрана. Если имена выглядят неверно, выберите другую.",
    merge: "Объединить",
    merged: (keep, drop) => `«${drop}» читается как «${keep}».`,
    counts: (players, games) =>
      `${ruCount(players, "участник", "участника", "участников")}, ${ruCount(games, "результат", "результата", "результатов")}`,
    backup: (count) =>
      `В резервной копии ${ruCount(count, "турнир", "турнира", "турниров")}. Восстановление только добавляет турниры и ничего не заменяет.`,
    restore: "Восстановить",
    restored: (added, known) => `Восстановлено турниров: ${added}. Уже были в списке: ${known}.`,
    skipped: (count) => `Повреждённых турниров, которые будут пропущены: ${count}.`,
    badBackup: {
      newer: "Эта копия сделана более новой версией программы. Обновите страницу, чтобы открыть её.",
      damaged: "Резервная копия повреждена и не читается.",
    },
  },
});
