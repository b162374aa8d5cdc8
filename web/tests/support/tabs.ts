import { setResult } from "../../src/document/edits";
import { blankEvent } from "../../src/document/event";
import { resultOf } from "../../src/document/games";
import { Session } from "../../src/sync/session";
import { Shelf } from "../../src/sync/storage";

export const KEY = "berger:event:e";

export class FakeStorage {
  items = new Map();
  isFull = false;
  room = Number.POSITIVE_INFINITY;

  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    const taken = [...new Map(this.items).set(key, text).values()].join("").length;
    if (this.isFull || taken > this.room) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, text);
  }
}

export const tabOn = (storage, start = blankEvent(4)) => new Session(new Shelf(() => storage), "e", start);

export const play = (first, second, result, cycle = 1) => [setResult({ first, second, cycle }, result)];

export const result = (event, first, second, cycle = 1) => resultOf(event, { first, second, cycle });
