/** The arbiter's and the followers' pages for the other kinds of event. */

import { expect } from "../support/fixtures.ts";
import { board, enter, entered, LAPTOP, shownResults, status, test, trouble } from "../support/hall.ts";
import { button } from "../support/places.ts";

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

  async function pair(round = 1) {
    await button(organiser, `Pair round ${round}`).click();
    await button(organiser, "Confirm the pairs").click();
  }
  async function choose(item: string) {
    await button(organiser, "Pairs").click();
    await organiser.getByRole("menuitem", { name: item }).click();
  }
  await organiser.getByRole("link", { name: "Rounds" }).click();
  await pair();
  await expect(follower.locator("#round")).toContainText("Eve: no game, 1 point");
  await expect(arbiter.locator(".board")).toHaveCount(2);
  await arbiter.context().setOffline(true);
  await enter(arbiter, 1, "1–0");
  await choose("Take back the round");
  await organiser.getByRole("checkbox", { name: "Ann" }).uncheck();
  await pair();
  await expect(follower.locator("#round tbody a")).toHaveText(["Bob", "Dan", "Eve", "Cyd"]);

  const before = await board(organiser, 1).boundingBox();
  await arbiter.context().setOffline(false);
  await expect(status(organiser)).toContainText("1 conflict");
  expect(await board(organiser, 1).boundingBox()).toEqual(before);
  for (const page of [organiser, arbiter]) {
    await expect(await trouble(page)).toContainText(
      /Round 1, board 1, .*Ann.*1–0.*pairs or the players have changed/,
    );
    await button(page, "Close").click();
  }
  // The pairing engine is fetched during the round, while there is still signal.
  await Promise.all([organiser.waitForRequest("**/engine/pairing-*"), organiser.reload()]);
  await choose("Change the pairs");
  await enter(arbiter, 2, "0–1");
  await expect(shownResults(follower)).toHaveText(["", "0–1"]);
  await expect(organiser.getByText("the unconfirmed pairs are dropped")).toBeVisible();
  await expect(organiser.locator(".board")).toHaveCount(0);
  await button(organiser, "Close").click();

  await test.step("a round that is taken back does not put the one before under the arbiter's finger", async () => {
    await enter(arbiter, 1, "1–0");
    await enter(arbiter, 1, "0–1");
    await arbiter.keyboard.press("Control+z");
    await expect(entered(arbiter, 1)).toHaveText("1–0");
    await expect(status(arbiter)).toContainText("Everything is sent");
    await button(organiser, "On to round 2").click();
    await expect(organiser.locator(".card .conflicts")).toBeVisible();
    await pair(2);
    await button(arbiter, "Go to round 2").click();
    await choose("Take back the round");
    await expect(arbiter.getByText("Round 2 has not been paired yet")).toBeVisible();
    await expect(arbiter.locator(".board")).toHaveCount(0);
  });
});

test("two devices enter the first results of one team match", async ({ hall, device }) => {
  const teams = [1, 2, 3, 4].map((id) => ({ id, name: `School ${id}`, roster: [10 * id + 1, 10 * id + 2] }));
  const links = await hall.publish({
    regulations: { system: "round-robin", teams: { boards: 2 } },
    players: teams.flatMap(({ roster }) => roster.map((id) => ({ id, name: `Pupil ${id}` }))),
    teams,
    matches: [1, 2].map((first) => ({ first, second: 5 - first, round: 1, first_is_white: true })),
  });
  const [one, other] = [await device(links.arbiter), await device(links.arbiter)];
  const follower = await device(links.followers);
  await expect(other.locator(".board")).toHaveCount(4);
  await other.context().setOffline(true);
  for (const board of [1, 3]) await enter(other, board, "1–0");
  await enter(one, 2, "½–½");
  await enter(one, 3, "0–1");
  await expect(shownResults(follower)).toHaveText(["½ : ½", "", "½–½", "0 : 1", "0–1", ""]);
  await other.context().setOffline(false);
  await expect(entered(one, 1)).toHaveText("1–0");
  await expect(status(one)).toContainText("1 conflict");
  await expect(board(one, 3)).toHaveClass(/disputed/);
  await enter(one, 4, "1–0");
  await expect(entered(other, 4)).toHaveText("1–0");
  await trouble(other);
  await button(other, "Apply this change").click();
  await expect(shownResults(follower)).toHaveText(["1½ : ½", "1–0", "½–½", "2 : 0", "1–0", "1–0"]);

  await follower.getByRole("link", { name: "Pupil 22" }).first().click();
  await button(follower, "Follow my player").click();
  await expect(follower.locator("#mine")).toContainText("Pupil 22: 1 point");
});
