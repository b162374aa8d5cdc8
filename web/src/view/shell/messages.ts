import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    brand: "Berger",
    tagline: "Sonneborn-Berger calculator",
    title: "Sonneborn-Berger calculator: chess crosstable and tie-breaks",
    site: "Site",
    events: "My events",
    help: "Help",
    eventName: "Name of the event",
    sections: "Sections of the event",
    tabs: { "": "Table", players: "Players", rounds: "Rounds", report: "Report" },
    redo: "Redo",
    history: "History",
    storage: {
      full: "The browser's storage is full, so the latest changes are not saved. Save the event file before you close this tab, or erase old ones in My events.",
      blocked: "This browser lets the page store nothing. Save the event file before you close this tab.",
    },
    download: "Save the event file",
    unreadable: {
      damaged: "A saved event is damaged and could not be opened. Its data is kept aside in My events.",
      newer:
        "An event was saved by a newer version of Berger and is left untouched. Update the page to open it.",
    },
    private: "Nothing leaves this device.",
    published: (host: string) => `This event is published at ${host}.`,
    offline: { caching: "Preparing to work offline…", ready: "Ready to work offline." },
    updateWaiting: "A new version is ready.",
    update: "Update now",
    reference: "Berger tables and reference",
    singleFile: "The calculator as one file",
    licences: "Licences",
    crashed: "This view could not be shown. The event is kept.",
    eventGone: "The event at this address has been deleted, or was never stored in this browser.",
  },
  ru: {
    brand: "Бергер",
    tagline: "Калькулятор коэффициента Бергера",
    title: "Коэффициент Бергера: калькулятор и турнирная таблица онлайн",
    site: "Сайт",
    events: "Турниры",
    help: "Справка",
    eventName: "Название турнира",
    sections: "Разделы турнира",
    tabs: { "": "Таблица", players: "Участники", rounds: "Туры", report: "Отчёт" },
    redo: "Повторить",
    history: "История изменений",
    storage: {
      full: "Хранилище браузера заполнено, последние изменения не сохранены. Сохраните файл турнира, прежде чем закрыть вкладку, или сотрите старые в разделе «Турниры».",
      blocked:
        "Браузер не даёт странице сохранять данные. Сохраните файл турнира, прежде чем закрыть вкладку.",
    },
    download: "Сохранить файл турнира",
    unreadable: {
      damaged:
        "Один из сохранённых турниров повреждён и не открывается. Его данные отложены в разделе «Турниры».",
      newer:
        "Один из турниров сохранён более новой версией программы и оставлен без изменений. Обновите страницу, чтобы открыть его.",
    },
    private: "Данные не покидают это устройство.",
    published: (host) => `Этот турнир опубликован на сервере ${host}.`,
    offline: { caching: "Подготовка к работе без сети…", ready: "Готово к работе без сети." },
    updateWaiting: "Доступна новая версия.",
    update: "Обновить",
    reference: "Таблицы Бергера и справочник",
    singleFile: "Калькулятор одним файлом",
    licences: "Лицензии",
    crashed: "Не удалось показать этот раздел. Турнир сохранён.",
    eventGone: "Турнир по этому адресу удалён или не хранился в этом браузере.",
  },
});
