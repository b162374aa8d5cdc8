import { catalogue } from "./catalogue";

/** The words of the shared controls. */
export const controls = catalogue({
  en: {
    dismiss: "Hide the message",
    wholeNumber: (least: number, most: number) => `Type a whole number from ${least} to ${most}.`,
    amount: "Type an amount, such as 1,500 or 99.50.",
    stays: (value: string) => (value ? `The value stays ${value}.` : "Nothing is stored."),
    withdrew: (name: string) =>
      `${name} has withdrawn. A result entered here can turn the 50% rule, which decides whether that player's games count.`,
    namesake: (name: string) => `Another player is also called ${name}.`,
  },
  ru: {
    dismiss: "Скрыть сообщение",
    wholeNumber: (least, most) => `Введите целое число от ${least} до ${most}.`,
    amount: "Введите сумму, например 1 500 или 99,50.",
    stays: (value) => (value ? `Остаётся прежнее значение: ${value}.` : "Значение не сохранено."),
    withdrew: (name) =>
      `Выбытие: ${name}. Внесённый здесь результат влияет на правило 50 %, а значит и на то, учитываются ли результаты этого участника.`,
    namesake: (name) => `В списке уже есть участник с таким именем: ${name}.`,
  },
});
