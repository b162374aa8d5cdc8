/** The main flow in Firefox and WebKit. It takes Debian's firefox-esr, webkit2gtk-driver and xvfb. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { SITE } from "../../build/paths.ts";
import { EXAMPLE_POINTS } from "../support/calculator.ts";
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
    sees: (text) => expect.poll(async () => (await texts("#app")).join()).toContain(text),
    seesPoints: (points) => expect.poll(() => texts("table.standings tbody .points")).toEqual(points),
    async presses(text, selector = "button, a") {
      await expect.poll(() => inPage(centre, selector, text), `${selector} “${text}”`).toBeTruthy();
      await driver.click(...(await inPage(centre, selector, text)));
    },
    drops: (name) =>
      inPage(
        (name, bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
        },
        name,
        [...sample(name)],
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

for (const start of [firefox, webkit]) {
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
