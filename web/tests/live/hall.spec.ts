/** An organiser, an arbiter and a follower against the real host. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import type { Page, Route } from "@playwright/test";
import { PYTHON } from "../../build/paths.ts";
import { eventFile } from "../support/events.ts";
import { expect } from "../support/fixtures.ts";
import {
  BERGER,
  enter,
  entered,
  HOST_KEY,
  LAPTOP,
  shownResults,
  status,
  test,
  trouble,
} from "../support/hall.ts";
import { button, link } from "../support/places.ts";
import { serve } from "../support/server.ts";
import { openFile } from "../support/steps.ts";

const NAMES = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal"];
const players = NAMES.map((name, row) => ({ id: row + 1, name, club: "Rook", birth: "2016-03-04" }));

async function publishFrom(page: Page, key?: string) {
  await link(page, "Report").click();
  await link(page, "Publish live").click();
  if (key) await page.getByLabel("The host's key").fill(key);
  await button(page, "Publish").click();
}

async function arbiterLink(page: Page) {
  await button(page, "Arbiter's link").click();
  const url = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await button(page, "Close").click();
  return url;
}

const violations = async (page: Page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

test("a round in a hall, with the network cut and the host restarted", async ({ hall, device }) => {
  const organiser = await device(hall.url, LAPTOP);
  await test.step("nothing leaves the device until it is published", async () => {
    expect(await organiser.evaluate(() => isSecureContext)).toBe(false);
    await openFile(organiser, eventFile({ info: { name: "Spring Cup" }, players, games: [] }));
    await link(organiser, "Rounds").click();
    await button(organiser, "Pair as listed").click();
    await enter(organiser, 1, "0–1");
    await publishFrom(organiser, "не тот ключ");
    await expect(organiser.getByRole("alert")).toContainText("not the host's key");
    await expect(organiser.locator("footer")).toContainText("Nothing leaves this device");
    await organiser.getByLabel("The host's key").fill(HOST_KEY);
  });

  await test.step("after a lost reply, publishing again finds the same event and sends what came since", async () => {
    let first: { id: string };
    const lose = async (route: Route) => {
      first = await (await route.fetch({ url: `http://127.0.0.1:${hall.port}/api/events` })).json();
      await route.abort();
    };
    await organiser.route("**/api/events", lose, { times: 1 });
    await button(organiser, "Publish").click();
    await expect(organiser.getByText("may have the event")).toBeVisible();
    await expect(organiser.locator("footer")).not.toContainText("Nothing leaves this device");
    await organiser.goto(`${hall.url}#/rounds/1`);
    await enter(organiser, 1, "1–0");
    await organiser.goto(`${hall.url}#/live`);
    await organiser.getByLabel("The host's key").fill(HOST_KEY);
    await button(organiser, "Publish").dblclick();
    await expect(organiser.getByLabel("Followers' link")).toHaveValue(`${hall.url}e/${first.id}`);
    await expect(organiser.locator("footer")).toContainText("published at hall.test");
  });

  const follower = await device(await organiser.getByLabel("Followers' link").inputValue());
  const arbiter = await device(await arbiterLink(organiser));
  await organiser.goto(`${hall.url}#/rounds/1`);

  await test.step("a result reaches everybody, and a lost reply does not apply it twice", async () => {
    await follower.locator("#standings").getByRole("link", { name: "Bob" }).click();
    await expect(follower.getByRole("dialog")).toContainText("Sonneborn-Berger coefficient: 0");
    await button(follower, "Follow my player").click();
    await expect(entered(arbiter, 1)).toHaveText("1–0");
    expect(arbiter.url()).toBe(`${hall.url}#/`);
    let isDeaf = true;
    await arbiter.route("**/api/events/*", async (route) => {
      if (!isDeaf) return route.continue();
      if (route.request().method() === "PUT")
        await route.fetch({ url: route.request().url().replace("hall.test", "127.0.0.1") });
      await route.abort();
    });
    await enter(arbiter, 2, "½–½");
    await expect(follower.locator("#mine")).toContainText("½ point");
    await expect(status(arbiter)).toContainText("Not sent: 1 change");
    await expect(entered(organiser, 2)).toHaveText("½–½");
    await button(organiser, "Other results").nth(1).click();
    await organiser.locator(".result-choices button").last().click();
    await expect(shownResults(follower)).toHaveText(["1–0", "", "", ""]);
    isDeaf = false;
    await expect(status(arbiter)).toHaveText("Everything is sent");
    await expect(entered(arbiter, 2)).toHaveCount(0);
  });

  await test.step("with no signal, the organiser still opens a view for the first time", async () => {
    await organiser.context().setOffline(true);
    await button(organiser, "History").click();
    await expect(organiser.getByRole("dialog")).toContainText("Round 1, board 1");
    await button(organiser, "Close").click();
    await organiser.context().setOffline(false);
  });

  await test.step("two results for one game are a conflict on both devices", async () => {
    await arbiter.context().setOffline(true);
    await enter(arbiter, 2, "0–1");
    await enter(arbiter, 3, "1–0");
    await expect(status(arbiter)).toContainText("No connection · Not sent: 2 changes");
    await enter(organiser, 2, "1–0");
    await expect(shownResults(follower)).toHaveText(["1–0", "1–0", "", ""]);
    await hall.kill();
    await expect(follower.locator("#signal")).toContainText("No connection since");
    await enter(organiser, 4, "½–½");
    await expect(status(organiser)).toContainText("Not sent: 1 change");
    await hall.start();
    await organiser.reload();
    await arbiter.context().setOffline(false);
    await expect(shownResults(follower, "#previous")).toHaveText(["1–0", "1–0", "1–0", "½–½"]);
    for (const page of [organiser, arbiter])
      await expect(await trouble(page)).toContainText(/Bob — Gus: 0–1.*1–0/);
    expect([...(await violations(arbiter)), ...(await violations(follower))]).toEqual([]);
    await button(arbiter, "Apply this change").click();
    await expect(organiser.locator(".conflicts")).toHaveCount(0);
    await expect(shownResults(follower, "#previous")).toHaveText(["1–0", "0–1", "1–0", "½–½"]);
  });

  await test.step("a revoked link sends nothing, and a new one sends what was left", async () => {
    await link(organiser, "Live").click();
    await button(organiser, "Revoke").click();
    await expect(status(arbiter)).toContainText("Stopped");
    await button(arbiter, "Go to round 2").click();
    await enter(arbiter, 1, "0–1");
    await expect(await trouble(arbiter)).toContainText(/may have been revoked.*Round 2, board 1/);
    await button(organiser, "Make a new link").click();
    await arbiter.goto(await arbiterLink(organiser));
    await expect(shownResults(follower)).toHaveText(["0–1", "", "", ""]);
  });

  await test.step("the organiser goes back, and then unpublishes", async () => {
    await button(organiser, "Earlier versions").click();
    await button(organiser, "Go back here").last().click();
    await expect(shownResults(follower)).toHaveText(["0–1", "", "", ""]);
    await expect(follower.locator("#round h2")).toHaveText("Round 1");
    expect(await follower.content()).not.toContain("2016");
    await button(organiser, "Unpublish").click();
    await organiser.getByRole("dialog").getByRole("button", { name: "Unpublish" }).click();
    await expect(follower.locator("#signal")).toContainText("unpublished");
    await expect(organiser.locator("footer")).toContainText("Nothing leaves this device");
  });
});

test("a static site publishes to the host that it names", async ({ hall, device }) => {
  const [folder, host] = [join(hall.folder, "site"), `http://127.0.0.1:${hall.port}`];
  execFileSync(PYTHON, [...BERGER, "site", folder, "--host", host]);
  const site = await serve(folder);
  try {
    const page = await device(`${site.url}#/host-key/${HOST_KEY}`);
    await button(page, "Fill with an example").click();
    await publishFrom(page);
    const follower = await device(await page.getByLabel("Followers' link").inputValue());
    await expect(follower.locator(".places td:nth-child(3)").first()).toHaveText("4");

    const arbiter = await device(await arbiterLink(page));
    await enter(arbiter, 1, "0–1");
    await expect(follower.locator("#games tbody td:nth-child(3)").first()).toHaveText("0–1");
    await expect(status(page)).toContainText("Everything is sent");
  } finally {
    site.close();
  }
});
