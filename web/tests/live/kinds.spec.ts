/** The arbiter's and the followers' pages for the other kinds of event. */

import { button } from "../page/support.ts";
import { expect } from "../support/fixtures.ts";
import { enter, LAPTOP, shownResults, test } from "./support.ts";

test("in a Swiss, a result for a round that was paired again is lost to nobody", async ({ hall, device }) => {
  const players = ["Ann", "Bob", "Cyd", "Dan", "Eve"].map((name, row) => ({
    id: row + 1,
    number: row + 1,
    name,
  }));
  const links = await hall.publish({ regulations: { system: "swiss", rounds: 3 }, players });
  const [organiser, arbiter] = [await device(links.organiser, LAPTOP), await device(links.arbiter)];
  const follower = await device(links.followers);
  await expect(arbiter.getByText("has not been paired yet")).toBeVisible();

  async function pair() {
    await button(organiser, "Pair round 1").click();
    await button(organiser, "Confirm the pairs").click();
  }
  await organiser.getByRole("link", { name: "Rounds" }).click();
  await pair();
  await expect(follower.locator("#round")).toContainText("Eve: no game, 1 point");
  await expect(arbiter.locator(".board")).toHaveCount(2);
  await arbiter.context().setOffline(true);
  await enter(arbiter, 1, "1–0");
  await button(organiser, "Pairs").click();
  await organiser.getByRole("menuitem", { name: "Take back the round" }).click();
  await organiser.getByRole("checkbox", { name: "Ann" }).uncheck();
  await pair();
  await expect(follower.locator("#round tbody a")).toHaveText(["Bob", "Dan", "Eve", "Cyd"]);

  await arbiter.context().setOffline(false);
  for (const page of [organiser, arbiter])
    await expect(page.locator(".conflicts")).toContainText(/Round 1, board 1, .*Ann.*1–0.*no longer fits/);
  await enter(arbiter, 2, "0–1");
  await expect(shownResults(follower)).toHaveText(["", "0–1"]);
});
