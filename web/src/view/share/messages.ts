import { catalogue, ruCount } from "../base/catalogue";

export const text = catalogue({
  en: {
    standings: "Standings",
    share: "Share",
    linkAndCode: "Link and QR code",
    code: "QR code of the link",
    link: "Link",
    linkHint:
      "It holds the event as it is now, players’ details included, and opens as a copy. No server sees it.",
    send: "Send…",
    localPage:
      "This page runs from your own device, so its link would open nowhere else. Send the file or the picture.",
    tooBigForCode: "The event is too big for a QR code. Send the link, the file or the picture.",
    eventFile: "Event file",
    picture: "Picture of the standings",
    pictureSaved: "The picture is among your downloads.",
    provisional: "Provisional standings",
    finalStandings: "Final standings",
    firstRows: (count: number) => `Only the first ${count} rows are shown.`,
    sharedEvent: "A shared event",
    openedCopy: "Opened as a copy. Your changes stay on this device.",
    toOwnTable: "Back to your own table",
  },
  ru: {
    standings: "Положение участников",
    share: "Поделиться",
    linkAndCode: "Ссылка и QR-код",
    code: "QR-код ссылки",
    link: "Ссылка",
    linkHint:
      "В ней весь турнир на эту минуту, с данными участников. Он откроется как копия, и ни один сервер его не увидит.",
    send: "Отправить…",
    localPage:
      "Страница запущена на вашем устройстве, поэтому ссылка больше нигде не откроется. Отправьте файл или картинку.",
    tooBigForCode: "Турнир слишком велик для QR-кода. Отправьте ссылку, файл или картинку.",
    eventFile: "Файл турнира",
    picture: "Картинка с таблицей",
    pictureSaved: "Картинка сохранена в загрузках.",
    provisional: "Предварительная таблица",
    finalStandings: "Итоговая таблица",
    firstRows: (count) => `Показано только начало таблицы: ${ruCount(count, "строка", "строки", "строк")}.`,
    sharedEvent: "Турнир по ссылке",
    openedCopy: "Открыта копия турнира. Ваши изменения останутся на этом устройстве.",
    toOwnTable: "Вернуться к своей таблице",
  },
});
