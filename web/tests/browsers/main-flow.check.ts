/**
 * The main flow, pairing and the followers' page in Firefox and WebKit.
 * It takes Debian's firefox-esr, webkit2gtk-driver and xvfb.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { SITE } from "../../build/paths.ts";
import { EXAMPLE_POINTS, eventFile, playersNamed } from "../support/events.ts";
import { Hall } from "../support/hall.ts";
import { SAMPLE_POINTS, sample } from "../support/samples.ts";
import { serve } from "../support/server.ts";
import { type Driver, firefox, webkit } from "./drivers.ts";

function user(driver: Driver) {
  const inPage = (code, ...args) => driver.evaluate(`(${code})(...${JSON.stringify(args)})`);
  const texts = (selector) =>
    inPage((s) => [...document.querySelectorAll(s)].map((e) => e.textContent.trim()), selector);
  const centre = (selector, text) => {
    const element = [...document.querySelectorAll(selector)].findLast(
      (e) => e.textContent.includes(text) && !e.disabled && e.offsetParent,
    );
    element?.scrollIntoView({ block: "center" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  };
  return {
    texts,
    sees: (text) => expect.poll(async () => (await texts("#app")).join()).toContain(text),
    seesPoints: (points) => expect.poll(() => texts("table.standings tbody .points")).toEqual(points),
    async presses(text, selector = "button, a") {
      await expect.poll(() => inPage(centre, selector, text), `${selector} “${text}”`).toBeTruthy();
      await driver.click(...(await inPage(centre, selector, text)));
    },
    drops: (name, content = sample(name)) =>
      inPage(
        (name, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        },
        name,
        [...content],
      ),
  };
}

async function mainFlow(driver: Driver, address: string, shoot: (name: string) => Promise<void>) {
  const { sees, seesPoints, presses, drops } = user(driver);
  const changed = ["3½", "3", "2½", "2½", "2", "1½"];
  await driver.goto(address);
  await presses("Fill with an example");
  await seesPoints(EXAMPLE_POINTS);
  await presses("", '[data-cell="0 1 1"]');
  await seesPoints(changed);
  await driver.goto("about:blank");
  await driver.goto(address);
  await seesPoints(changed);
  await shoot("table");

  for (const name of ["crosstable.xlsx", "crosstable-cp1251.csv"]) {
    await drops(name);
    await presses("Open as a new event");
    await seesPoints(SAMPLE_POINTS);
    await presses("New table");
    await presses("Fill with an example");
    await seesPoints(EXAMPLE_POINTS);
  }
  await presses("Тарасов", "table.standings tbody th");
  await sees("article 9.1");
  await shoot("explanation");
}

async function pairing(driver: Driver, address: string) {
  const { texts, sees, presses, drops } = user(driver);
  const players = ["Ann", "Bob", "Cyd", "Dan"].map((name, row) => ({ id: row + 1, number: row + 1, name }));
  const swiss = { numbering: "list", first_colour: "white" };
  await driver.goto(address);
  await sees("Ready to work offline");
  const { content } = eventFile({ version: 2, regulations: { system: "swiss", rounds: 2 }, players, swiss });
  await drops("swiss.json", Buffer.from(content));
  await presses("Open as a new event");
  await presses("Rounds", ".tabs a");
  await presses("Pair round 1");
  await expect.poll(() => texts(".draft-board .side")).toEqual(["Ann", "Cyd", "Dan", "Bob"]);
}

async function following(driver: Driver, hall: Hall) {
  const event = { regulations: { system: "round-robin" }, players: playersNamed(4) };
  const { organiser, followers } = await hall.publish(event);
  const shown = async () => (await user(driver).texts("body")).join();
  await driver.goto(`http://127.0.0.1:${hall.port}${new URL(followers).pathname}`);
  await expect.poll(shown).toContain(event.players[0].name);

  const [id, key] = organiser.split("/").slice(-2);
  const [route, Authorization] = [`http://127.0.0.1:${hall.port}/api/events/${id}`, `Bearer ${key}`];
  const latest = await fetch(route, { headers: { Authorization } });
  await fetch(route, {
    method: "PUT",
    headers: { Authorization, "If-Match": latest.headers.get("ETag") },
    body: JSON.stringify({ ...(await latest.json()), info: { name: "Renamed meanwhile" } }),
  });
  await expect.poll(shown).toContain("Renamed meanwhile");
}

for (const start of [firefox, webkit]) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
  test(`${start.name}: a Swiss is paired, and a follower's page updates by itself`, async ({}, info) => {
    const [host, hall, driver] = [await serve(SITE), new Hall(), await start(info.outputPath("home"))];
    await hall.start();
    try {
      await pairing(driver, host.url);
      await following(driver, hall);
    } finally {
      host.close();
      await hall.kill();
      await driver.close();
    }
  });

  for (const source of ["site", "single file"]) {
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
    test(`${start.name}: the ${source}`, async ({}, info) => {
      const host = await serve(SITE);
      const driver = await start(info.outputPath("home"));
      const shoot = async (name) => writeFileSync(info.outputPath(`${name}.png`), await driver.screenshot());
      console.log(start.name, driver.version);
      try {
        if (source === "site") {
          await driver.goto(host.url);
          await user(driver).sees("Ready to work offline");
          host.refuses = () => true;
        }
        await mainFlow(
          driver,
          source === "site" ? host.url : pathToFileURL(join(SITE, "berger.html")).href,
          shoot,
        );
      } finally {
        await shoot("last").finally(driver.close);
        host.close();
      }
    });
  }
}
