import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    backupOffer: "The event is over. Browsers can clear their storage, so keep a backup.",
    backUp: "Back up all events",
    lastBackup: (date: string) => `Last backup: ${date}.`,
    noBackup: "No backup has been made yet.",
  },
  ru: {
    backupOffer: "Турнир завершён. Браузер может очистить хранилище, поэтому сохраните резервную копию.",
    backUp: "Резервная копия всех турниров",
    lastBackup: (date) => `Последняя копия: ${date}.`,
    noBackup: "Резервных копий ещё не было.",
  },
});
