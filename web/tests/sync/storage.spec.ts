import { readFileSync } from "node:fs";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, cell, column } from "../support/places.ts";
import { chooseFile, clearTable, downloadFrom, enter, setSize } from "../support/steps.ts";

const KEY = "berger:event:first";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function startWith(page, items) {
  await page.goto("./");
  await page.evaluate((given) => Object.assign(localStorage, given), items);
  await page.reload();
}

async function choose(page, event, action) {
  await button(page, `Actions: ${event}`).click();
  await page.getByRole("menuitem", { name: action }).click();
}

test.describe("with no need of the engine", () => {
  test.beforeEach(({ context }) => context.route(ENGINE_FILES, () => {}));

  test("a result is stored before it is shown, and lasting storage is asked for", async ({ page }) => {
    await page.goto("./");
    await cell(page, 1, 2).evaluate((target, key) => {
      navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
      const note = () => {
        if (target.textContent) window.storedWhenShown ??= JSON.parse(localStorage[key]).document.games;
      };
      new MutationObserver(note).observe(target, { childList: true, characterData: true, subtree: true });
    }, KEY);
    await cell(page, 1, 2).click();
    expect(await page.evaluate(() => [window.storedWhenShown, window.askedToPersist])).toEqual([
      [{ first: 1, second: 2, result: "1-0" }],
      true,
    ]);
  });

  test("two tabs follow each other, and undo spares the other's result", async ({ page, context }) => {
    const other = await context.newPage();
    await Promise.all([page.goto("./"), other.goto("./")]);
    await cell(page, 1, 2).click();
    await expect(cell(other, 1, 2)).toHaveText("1");
    await cell(other, 3, 4).click();
    await button(page, "Undo").click();
    for (const tab of [page, other]) {
      await expect(cell(tab, 1, 2)).toHaveText("");
      await expect(cell(tab, 3, 4)).toHaveText("1");
    }
  });

  test("two tabs that write at the same moments lose no result", async ({ page, context }) => {
    const other = await context.newPage();
    await Promise.all([page.goto("./"), other.goto("./")]);
    await setSize(page, "Players", 12);
    await expect(cell(other, 12, 1)).toBeVisible();
    const start = Date.now() + 300;
    const winAll = (tab, row) =>
      tab.evaluate(
        async ([row, start]) => {
          for (let column = 2; column < 12; column++) {
            await new Promise((resolve) => setTimeout(resolve, start + column * 20 - Date.now()));
            document.querySelector(`[data-cell="${row} ${column} 1"]`).click();
          }
        },
        [row, start],
      );
    await Promise.all([winAll(page, 0), winAll(other, 1)]);
    for (const tab of [page, other]) await expect(tab.locator(".crosstable .win")).toHaveCount(20);
    await page.reload();
    await expect(page.locator(".crosstable .win")).toHaveCount(20);
  });

  test("the next visit opens the event last looked at, whatever another tab has noted", async ({
    page,
    context,
  }) => {
    await page.goto("./");
    await enter(page, [1, 2, "1"]);
    // A tab of the first release copies an event that it can no longer read, and notes the copy as opened.
    await page.evaluate((key) => {
      localStorage["berger:event:copy"] = localStorage[key];
      localStorage["berger:settings"] = '{"version":1,"lastOpened":"copy"}';
    }, KEY);
    await enter(page, [1, 3, "1"]);
    await page.goto("reference/en/index.html");
    const next = await context.newPage();
    await next.goto("./");
    await expect(cell(next, 1, 3)).toHaveText("1");
  });

  test("full storage gives a warning and a download, until there is room again", async ({ page }) => {
    await page.goto("./");
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await cell(page, 1, 2).click();
    await expect(page.getByRole("alert")).toContainText("storage is full");
    const { content } = await downloadFrom(page, () => button(page, "Save the event file").click());
    expect(JSON.parse(content).games).toHaveLength(1);
    await page.evaluate(() => localStorage.clear());
    await cell(page, 3, 4).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(JSON.parse((await stored(page))[KEY]).document.games).toHaveLength(2);
  });

  test("blocked storage gives a warning, and a backup still holds the event", async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("store nothing");
    await cell(page, 1, 2).click();
    await page.getByRole("link", { name: "My events" }).click();
    const { content } = await downloadFrom(page, () => button(page, "Back up all events").click());
    expect(JSON.parse(content).events[0].games).toHaveLength(1);
  });

  test("damaged data is kept aside and can be downloaded", async ({ page }) => {
    const damaged = '{"version":1,"document":{"players":[{"name":"Ann';
    await startWith(page, { [KEY]: damaged });
    await expect(page.getByText("A saved event is damaged")).toBeVisible();
    await cell(page, 1, 2).click();
    await page.getByRole("link", { name: "My events" }).click();
    const { content } = await downloadFrom(page, () =>
      choose(page, "Damaged data, kept aside", "Save the file"),
    );
    expect(content).toBe(damaged);
  });

  test("data of a newer version is left untouched", async ({ page }) => {
    const newer = { [KEY]: '{"version":3,"future":true}', "berger:settings": '{"version":2}' };
    await startWith(page, newer);
    await expect(page.getByText("saved by a newer version")).toBeVisible();
    await cell(page, 1, 2).click();
    await page.getByRole("button", { name: "Русский" }).click();
    await page.reload();
    await expect(cell(page, 1, 2)).toHaveText("1");
    expect(await stored(page)).toMatchObject(newer);
  });

  test("a cleared table can be restored after a reload", async ({ page }) => {
    await page.goto("./");
    await page.getByLabel("Name of the event").fill("Cup");
    await cell(page, 1, 2).click();
    await clearTable(page);
    await page.goto("./#/events");
    await page.reload();
    await page.getByText("Deleted and cleared").click();
    await choose(page, "Cup", "Restore");
    await page.getByRole("button", { name: /^Cup/ }).click();
    await expect(cell(page, 1, 2)).toHaveText("1");
  });

  test("events are renamed, copied, deleted with undo, backed up and restored", async ({ page }) => {
    const names = page.locator(".events > ul b");
    await page.goto("./");
    await cell(page, 1, 2).click();
    await page.getByRole("link", { name: "My events" }).click();
    await choose(page, "Untitled event", "Rename");
    await page.keyboard.type("Cup\n");
    await choose(page, "Cup", "Make a copy");
    await choose(page, "Cup", "Delete");
    await expect(names).toHaveText(["Cup (copy)"]);
    await button(page, "Undo").click();
    await expect(names).toHaveText(["Cup (copy)", "Cup"]);

    const backup = await downloadFrom(page, () => button(page, "Back up all events").click());
    expect(JSON.parse(backup.content)).toMatchObject({ format: "berger-backup", version: 1 });
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    for (const report of ["restored: 2. Already here: 0", "restored: 0. Already here: 2"]) {
      await chooseFile(page, backup);
      await button(page, "Restore").click();
      await expect(page.getByText(report)).toBeVisible();
    }
    await expect(names).toHaveCount(2);
    await chooseFile(page, { ...backup, content: backup.content.slice(0, 200) });
    await expect(page.getByRole("alert")).toContainText("backup is damaged");
  });
});

test("a backup is offered when the event ends, and its date is shown", async ({ page }) => {
  await page.goto("./");
  await setSize(page, "Players", 2);
  await page.getByLabel("Name of the event").fill("Cup");
  await enter(page, [1, 2, "1"]);
  await expect(page.getByText("No backup has been made yet")).toBeVisible();
  await downloadFrom(page, () => button(page, "Back up all events").click());
  await expect(page.getByText("The event is over")).toHaveCount(0);
  await page.getByRole("link", { name: "My events" }).click();
  await expect(page.getByText(/Last backup: .*\d{4}/)).toBeVisible();
});

test("the store of the first release opens", async ({ page }) => {
  const fixture = new URL("../fixtures/store-v1.json", import.meta.url);
  await startWith(page, JSON.parse(readFileSync(fixture, "utf8")));
  await expect(page.getByLabel("Название турнира")).toHaveValue("Кубок школы");
  await expect(column(page, 3)).toHaveText(["3½", "2", "2", "1½", "1"]);
  await button(page, "Участников: больше").click();
  await expect(column(page, 4)).toHaveText(["9", "6½", "5¼", "4¾", "4", "4½"]);
  await page.getByRole("link", { name: "Турниры" }).click();
  await expect(page.getByText("Удалённые и очищенные (1)")).toBeVisible();
  await expect(page.getByText("Последняя копия")).toBeVisible();
});
