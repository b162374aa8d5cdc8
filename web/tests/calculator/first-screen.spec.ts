/** What a visitor from a search engine meets, before the engine and without it. */

import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { gzippedBytes, under } from "../support/sizes.ts";
import { enter, setSize } from "../support/steps.ts";

const saveData = () => Object.defineProperty(navigator, "connection", { value: { saveData: true } });

/** Outside the tables, and above the text. */
const controls = (page) =>
  page
    .locator(":is(button, a, input, select, summary):not(table *, .about *, footer *):visible")
    .evaluateAll((all) =>
      all.map((each) => each.ariaLabel ?? (each.textContent || each.labels[0].textContent)),
    );

test("the first screen keeps to 60 kB and a few controls, and Save-Data holds the engine back", async ({
  page,
  host,
}) => {
  await page.addInitScript(saveData);
  await page.goto("./");
  const fixed = ["Berger", "My events", "Русский", "Name of the event"];
  const tabs = ["Table", "Players", "Rounds", "Report"];
  const size = ["Players", "Cycles"].flatMap((name) => [`${name}: fewer`, name, `${name}: more`]);
  expect(await controls(page)).toEqual([
    ...fixed,
    ...tabs,
    ...size,
    "Fill with an example",
    "Open",
    "Settings",
  ]);

  // What has been fetched so far gives the coefficient by itself.
  await page.waitForLoadState("networkidle");
  expect(gzippedBytes(["index.html", ...under("assets", host.requested)])).toBeLessThan(60_000);
  let resolve: () => void;
  const answered = new Promise<void>((done) => (resolve = done));
  await page.route("**/assets/*", (route) => answered.then(() => route.continue()));
  await enter(page, [1, 2, "1"], [2, 3, "1"]);
  await expect(column(page, 4).first()).toHaveText("1");
  resolve();
  await expect(page.locator(".working .formula")).toHaveText(["1 + ½ × 0 = 1", "0 + ½ × 0 = 0"]);
  await expect(page.locator(".outlook")).toBeVisible();
  expect((await controls(page)).length).toBeLessThanOrEqual(24);
  await expect(button(page, "Fill with an example").or(button(page, "Clear"))).toHaveCount(0);
  expect(under("engine", host.requested)).toEqual([]);

  await column(page, 3).first().click();
  await expect(page.locator("dialog table").first()).toBeVisible();
});

test("nothing moves when the engine arrives, and whoever waits for it sees how far it is", async ({
  page,
}) => {
  const held = [];
  await page.route("**/engine/python-*", (route) => held.push(route));
  await page.goto("./");
  await enter(page, [1, 2, "1"], [2, 3, "1"]);
  await expect(page.locator(".working li, .outlook")).toHaveCount(3);
  await column(page, 3).first().click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("1 + ½ × 0 = 1");
  await expect.poll(() => dialog.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  const places = () =>
    page
      .locator("main :is(.card, tr, h2):not(dialog *)")
      .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
  const before = await places();
  await held[0].continue();
  await expect(dialog.locator("table").first()).toBeVisible();
  expect(await places()).toEqual(before);
});

test("a browser as old as Safari 14 calculates, and says what it cannot do", async ({ page, host }) => {
  await page.addInitScript(() => {
    for (const name of ["WebAssembly", "DecompressionStream", "structuredClone", "reportError"])
      delete window[name];
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"])
      delete Array.prototype[name];
    for (const name of ["showModal", "close"]) delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
    delete Object.hasOwn;
    delete Crypto.prototype.randomUUID;
    delete AbortSignal.prototype.throwIfAborted;
  });
  await page.goto("./");
  await cell(page, 1, 2).click();
  await button(page, "Forfeit, other…").click();
  await page.getByRole("button", { name: /Player 1 forfeits/ }).press("Enter");
  await expect(column(page, 2).first()).toHaveText("Player 2");
  await expect(page.getByText("too old")).toHaveCount(0);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("iOS 16.4");
  await page.getByLabel("Write totals as").selectOption("decimals");
  await button(page, "Done").click();
  await enter(page, [2, 3, "="]);
  await page.reload();
  await expect(column(page, 3).first()).toHaveText("1.5");
  expect(under("engine", host.requested)).toEqual([]);
});

test("without the engine a play-off is refused, since it would take the standings away", async ({ page }) => {
  await page.route(ENGINE_FILES, (route) => route.abort());
  await page.goto("./");
  await setSize(page, "Players", 2);
  await enter(page, [1, 2, "="]);
  await button(page, "Record a play-off or lots").click();
  await page.getByRole("dialog").getByLabel("Player 2").selectOption({ label: "2" });
  await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
  await expect(button(page, "Record")).toBeDisabled();
  await expect(column(page, 1)).toHaveText(["1–2", "1–2"]);
});

test("taps and typing before the script starts are kept", async ({ page }) => {
  const held = [];
  await page.route("**/assets/index-*.js", (route) => held.push(route), { times: 1 });
  await page.route(ENGINE_FILES, () => {});
  await page.goto("./", { waitUntil: "commit" });
  await cell(page, 1, 2).click();
  await cell(page, 1, 3).dblclick();
  await button(page, "Players: more").click();
  await page.getByLabel("Name of player 1").fill("An");
  await held[0].continue();
  await expect(column(page, 3)).toHaveText(["1½", "½", "0", "0", "0", "0", "0"]);
  await page.keyboard.type("n");
  await expect(column(page, 2).first()).toHaveText("Ann");

  // With results stored, an empty table must not take taps.
  await page.route("**/assets/index-*.js", (route) => route.fulfill({ contentType: "text/plain", body: "" }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("did not start");
  await expect(cell(page, 1, 2)).toHaveCount(0);
});

test("an address keeps its language against the browser's, until the other is chosen", async ({ page }) => {
  await page.route(ENGINE_FILES, () => {});
  await page.goto("./ru.html");
  await cell(page, 1, 2).click();
  await expect(page.getByRole("heading", { name: "Текущие места" })).toBeVisible();
  await page.getByRole("button", { name: "English" }).click();
  await expect(page).toHaveURL(/\/en\.html$/);
  await expect(page.getByRole("heading", { name: "A worked example" })).toBeVisible();
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  for (const [lang, title, link, back] of [
    ["ru", /Коэффициент Бергера/, "Таблицы Бергера", "Калькулятор"],
    ["en", /Sonneborn-Berger/, "Berger tables", "Calculator"],
  ] as const) {
    test(`the page in ${lang} can be read, and its links keep the language`, async ({ page }) => {
      await page.goto(`./${lang}.html`);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator("link[hreflang]")).toHaveCount(3);
      await expect(page.locator('meta[name=description], meta[property="og:description"]')).toHaveCount(2);
      await expect(page.locator(".about")).toContainText("2½ + ½ × 8 = 6½");
      await page.getByRole("link", { name: link, exact: true }).click();
      await page.getByRole("link", { name: back, exact: true }).click();
      await expect(page).toHaveURL(RegExp(`/${lang}.html$`));
    });
  }
});
