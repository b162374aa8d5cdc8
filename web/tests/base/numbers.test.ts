import { expect, test } from "vitest";
import { readNumber } from "../../src/view/base/numbers";

test.each([
  ["1,500", ".", "1500"],
  ["1,234,567.50", ".", "1234567.50"],
  ["99,50", ".", "99.50"],
  ["652 113", ".", "652113"],
  ["1\u00a0500,5", ",", "1500.5"],
  ["1 500.", ",", "1500"],
  [",5", ",", "0.5"],
  ["2½", ",", "2.5"],
  ["007", ".", "7"],
  // Three decimals, or the thousands of another language.
  ["1,500", ",", null],
  ["1.500", ".", null],
  ["0,500", ".", null],
  ["15 00", ".", null],
  ["1,50,000", ".", null],
  ["-5", ".", null],
  ["1e3", ".", null],
  [".", ".", null],
])("%s with the decimal mark %s is %s", (typed, mark, exact) => {
  expect(readNumber(typed, mark, 2)).toBe(exact);
});
