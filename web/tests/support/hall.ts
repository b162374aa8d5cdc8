/** The real `berger host` on loopback, which the browser reaches over plain HTTP under a name of its own. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { PYTHON, SITE } from "../../build/paths.ts";
import { launchOptions } from "./chromium.ts";
import { test as base, expect } from "./fixtures.ts";

export const HOST_KEY = "a-key-for-the-tests-alone";
const NAME = "hall.test";

// The command, pointed at the site under test.
export const BERGER = [
  "-c",
  `import sys, pathlib, berger.cli.site as site
site.SITE = pathlib.Path(sys.argv.pop(1))
import berger.__main__`,
  SITE,
];

export class Hall {
  readonly folder = mkdtempSync(join(tmpdir(), "berger-host-"));
  port = "0";
  #process: ChildProcess | undefined;

  get url(): string {
    return `http://${NAME}:${this.port}/`;
  }

  async start(): Promise<void> {
    this.#process = spawn(PYTHON, [...BERGER, "host", "--data", this.folder, "--port", this.port], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, BERGER_HOST_KEY: HOST_KEY },
    });
    this.port = /:(\d+)\//.exec(`${await once(this.#process.stdout, "data")}`)[1];
  }

  async kill(): Promise<void> {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  /** Publishes as a script would, and gives the links. */
  async publish(event: object) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/events`, {
      method: "POST",
      headers: { Authorization: `Bearer ${HOST_KEY}` },
      body: JSON.stringify({ format: "berger-event", version: 2, ...event }),
    });
    const { id, keys, detail } = await response.json();
    expect(detail).toBeUndefined();
    const link = (role: string) => `${this.url}#/join/${id}/${keys[role]}`;
    return { organiser: link("organiser"), arbiter: link("arbiter"), followers: `${this.url}e/${id}` };
  }
}

type Device = (url: string, options?: BrowserContextOptions) => Promise<Page>;

async function withDevices(browser: Browser, use: (device: Device) => Promise<void>): Promise<void> {
  const [pages, faults]: [Page[], string[]] = [[], []];
  await use(async (url, options) => {
    const page = await (
      await browser.newContext({ viewport: { width: 360, height: 740 }, ...options })
    ).newPage();
    pages.push(page);
    page.on("pageerror", (error) => faults.push(`${error.stack}`));
    page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
    // Only an organiser may need the engine.
    if (!options?.viewport) await page.route("**/engine/*.gz", () => {});
    await page.goto(url);
    return page;
  });
  for (const page of pages) await page.context().close();
  expect(faults).toEqual([]);
}

export const test = base.extend<{ hall: Hall; device: Device }>({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${NAME} 127.0.0.1`, "--no-proxy-server"],
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hall: async ({}, use) => {
    const hall = new Hall();
    await hall.start();
    await use(hall);
    await hall.kill();
    rmSync(hall.folder, { recursive: true });
  },
  /** A phone with a storage of its own, which the engine never reaches. With a viewport, a laptop. */
  device: ({ browser }, use) => withDevices(browser, use),
});

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const board = (page: Page, number: number) => page.locator(".board").nth(number - 1);
export const enter = (page: Page, number: number, result: string) =>
  board(page, number).getByRole("button", { name: result, exact: true }).click();
export const entered = (page: Page, number: number) => board(page, number).locator("[aria-pressed=true]");
export const status = (page: Page) => page.locator(".live-status");
export const shownResults = (follower: Page, section = "#round") =>
  follower.locator(`${section} tbody td:nth-child(3)`);

/** Opens what the status bar has to say: conflicts, or why the host refuses. */
export async function trouble(page: Page) {
  await status(page).getByRole("button").click();
  return page.getByRole("dialog");
}
