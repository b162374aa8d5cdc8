import { expect, test } from "vitest";
import { isLocalPage, shareLink } from "../../src/view/base/links";

test.each([
  "file:///E:/berger.html",
  "http://localhost:8000/",
  "http://127.0.0.1/",
  "http://[::1]:80/",
  "content://a/b",
])("a link to %s opens nowhere else", (address) => expect(isLocalPage(address)).toBe(true));

test.each(["https://club.example/chess/", "https://localhost.example/"])("%s can be shared", (address) =>
  expect(isLocalPage(address)).toBe(false),
);

test("a link keeps the sub-path and drops the query and the present view", () => {
  expect(shareLink("https://club.example/chess/?from=chat#/report", "1.abc")).toBe(
    "https://club.example/chess/#/share/1.abc",
  );
});
