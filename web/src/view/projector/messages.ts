import { catalogue } from "../base/catalogue";

export const text = catalogue({
  en: {
    fullScreen: "Full screen",
  },
  ru: {
    fullScreen: "Во весь экран",
  },
});
