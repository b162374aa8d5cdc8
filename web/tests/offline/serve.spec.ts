/** The page under the real `berger serve`. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { PYTHON, ROOT, SITE } from "../../build/paths.ts";
import { EXAMPLE_POINTS } from "../support/events.ts";
import { expect, test } from "../support/fixtures.ts";
import { firstCell, points } from "../support/places.ts";

test.use({ serviceWorkers: "allow" });

// The command, pointed at the site under test.
const BERGER = `import sys, pathlib, berger.cli.site as site
site.SITE = pathlib.Path(sys.argv.pop(1))
import berger.__main__`;

async function whileServing(args: string[], use: (address: string) => Promise<void>): Promise<void> {
  const server = spawn(PYTHON, ["-c", BERGER, SITE, "serve", "--no-browser", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    await use(/http:\S+\//.exec(`${await once(server.stdout, "data")}`)[0]);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

test("the file opens though the page is cached, and a reload keeps the edits", async ({ page }) => {
  let port = "0";
  await whileServing(["--port", port], async (address) => {
    port = new URL(address).port;
    await page.goto(address);
    await expect(page.getByText("Ready to work offline")).toBeVisible();
  });
  await whileServing([join(ROOT, "examples", "example.csv"), "--port", port], async () => {
    await page.reload();
    await expect(points(page)).toHaveText(EXAMPLE_POINTS);
    await firstCell(page).click();
    await page.reload();
    await expect(points(page).first()).toHaveText("3½");
  });
  await page.reload();
  await expect(points(page).first()).toHaveText("3½");
});
