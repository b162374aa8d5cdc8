import { expect, test, vi } from "vitest";
import { matcher } from "../../src/view/base/Search";

vi.mock("../../src/view/base/catalogue", () => ({ catalogue: () => null }));

test.each([
  ["magnus carlsen", "Carlsen, Magnus", true],
  ["семенов, петр", "Пётр Семёнов", true],
  ["obrien", "O’Brien, Ann", true],
  ["vachier lagrave", "Vachier-Lagrave, Maxime", true],
  ["muller", "Müller, Eva", true],
  ["андрей", "Андреич", false],
  ["magnus caruana", "Carlsen, Magnus", false],
])("%s in %s: %s", (sought, name, isFound) => expect(matcher(sought)(name)).toBe(isFound));
