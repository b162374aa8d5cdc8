import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { ENGINE_FILES, expect, test } from "../support/fixtures.ts";
import { button, link, PHONE, standingsColumn } from "../support/places.ts";
import { openScheduled, publish, startEvent } from "../support/steps.ts";

const RELEASED = readFileSync(new URL("../fixtures/share-link-v1.txt", import.meta.url), "utf8").trim();
const linkOf = (content: string) => `#/share/1.${deflateSync(content).toString("base64url")}`;

async function openShareDialog(page: Page) {
  await link(page, "Report").click();
  await button(page, "Link and QR code").click();
}

/** Reads the code as a camera would: from the pixels on the screen. */
async function scan(page: Page) {
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (encoded) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(encoded)]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(pen.getImageData(0, 0, width, height).data).toBase64(), width, height };
  }, shot.toString("base64"));
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, deviceScaleFactor: 3 });

  test("the QR code holds the link, which opens read-only and tells no server", async ({ page, context }) => {
    await openScheduled(page, 11, 2, await publish(context));
    await expect(standingsColumn(page, 2)).toHaveCount(11);
    const order = await standingsColumn(page, 2).allTextContents();
    await openShareDialog(page);
    const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(await scan(page)).toBe(url);

    const stored = await page.evaluate(() => JSON.stringify(localStorage).split("berger:event:").length - 1);
    const other = await context.newPage();
    const requested: string[] = [];
    other.on("request", (request) => requested.push(request.url()));
    await other.goto(url);
    await expect(standingsColumn(other, 2)).toHaveText(order);
    await expect(other.locator("main input, [data-cell]")).toHaveCount(0);
    expect(await other.evaluate(() => JSON.stringify(localStorage).split("berger:event:").length - 1)).toBe(
      stored,
    );
    await button(other, "Make my own copy").click();
    await expect(other.getByText("Opened as a copy.")).toBeVisible();
    await expect(standingsColumn(other, 2)).toHaveText(order);
    expect(requested.filter((address) => address.includes(url.slice(-40)))).toEqual([]);
    await other.getByRole("textbox", { name: "Name of the event" }).fill("The copy");
    await page.reload();
    await expect(page.getByRole("textbox", { name: "Name of the event" })).toHaveValue(
      "Первенство школы № 57",
    );
  });
});

test("an event too big for a QR code is offered as a link, a file or a picture", async ({
  page,
  context,
}) => {
  await openScheduled(page, 48, 2, await publish(context));
  await openShareDialog(page);
  await expect(page.getByRole("dialog")).toContainText("too big for a QR code");
  await expect(button(page, "Event file")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/share\/2\./);
});

test("a page on loopback offers the file and the picture instead of a link", async ({ page }) => {
  await startEvent(page, ["Ann", "Bob"]);
  await openShareDialog(page);
  await expect(page.getByRole("dialog")).toContainText("would open nowhere else");
  await expect(page.getByRole("dialog").getByRole("button")).toContainText(["Event file", "Picture"]);
});

test("a link made by release 1.0 opens", async ({ page }) => {
  await page.goto(`./${RELEASED}`);
  await expect(standingsColumn(page, 2)).toHaveText(["Анна", "Борис", "Вера", "Глеб", "Дина", "Егор"]);
  await expect(standingsColumn(page, 3)).toHaveText(["4", "2½", "2½", "2½", "2", "1½"]);
});

test("a link shows its games before the engine has come", async ({ page }) => {
  await page.route(ENGINE_FILES, () => {});
  await page.goto(`./${RELEASED}`);
  await expect(page.locator(".shared-games tr")).toHaveCount(15);
});

test("a link shows byes, and the totals of pairs", async ({ page }) => {
  const event = {
    ...{ format: "berger-event", version: 2, info: {}, regulations: { system: "swiss", cycles: 2 } },
    players: { id: [1, 2, 3], name: ["Ann", "Bob", "Cyd"] },
    games: { first: [1], second: [2], result: ["1-0"], round: [1] },
    byes: [{ player: 3, outcome: "half-bye", round: 1 }],
    totals: [{ first: 2, second: 3, games: 2, points: ["1.5", "0.5"] }],
  };
  await page.route(ENGINE_FILES, () => {});
  await page.goto(`./${linkOf(JSON.stringify(event))}`);
  await expect(page.locator(".shared-games tr")).toHaveText([
    "Ann1–0Bob",
    "CydHalf-point bye",
    "Bob1½ : ½Cyd",
  ]);
});

test("a team event's link shows the teams, whatever event is open", async ({ page }) => {
  const event = {
    ...{ format: "berger-event", version: 2, players: {}, games: {} },
    regulations: { system: "round-robin", teams: { boards: 4 } },
    teams: ["Rooks", "Pawns"].map((name, row) => ({ id: row + 1, name })),
    matches: [{ first: 1, second: 2, score: ["1", "3"] }],
  };
  await page.goto(`./${linkOf(JSON.stringify(event))}`);
  await expect(page.locator(".shared-games td")).toHaveText(["Rooks", "1 : 3", "Pawns"]);
  await expect(page.getByRole("columnheader", { name: "Team" })).toBeVisible();
  await button(page, "Pawns").click();
  await expect(page.getByRole("dialog")).toContainText("Rooks");
  await expect(page.getByRole("dialog").locator("footer button")).toHaveCount(0);
});

test("a link that cannot be opened is refused, and nothing is stored", async ({ page }) => {
  const refusals = [
    [RELEASED.slice(0, -9), "This link is damaged"],
    [RELEASED.replace("/1.", "/3."), "newer version"],
    [linkOf(" ".repeat(21 * 2 ** 20)), "more than 20 MB"],
    [linkOf('{"format":"berger-event","version":3}'), "newer"],
  ];
  for (const [fragment, words] of refusals) {
    await page.goto(`./${fragment}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("players");
});
