/** Edits of what comes after the last round. */

import type { Category, Prizes, Report } from "../types";
import { type Intent, revision } from ".";

export const setReport = (report: Report): Intent => revision("report", (event) => ({ ...event, report }));

export const setPrizes = (fields: (prizes: Prizes) => Prizes): Intent =>
  revision("prizes", (event) => ({ ...event, prizes: { ...event.prizes, ...fields(event.prizes ?? {}) } }));

const changeCategories = (change: (all: Category[]) => Category[]): Intent =>
  revision("categories", (event) => ({ ...event, categories: change(event.categories ?? []) }));

const filled = (all: Category[], id: number, fields: Partial<Category>) =>
  all.map((each) => (each.id === id ? { ...each, ...fields } : each));

/** Quick typing may ask twice before the view has seen the first. */
export const addCategory = (id: number, fields: Partial<Category> = {}): Intent =>
  changeCategories((all) => filled(all.some((each) => each.id === id) ? all : [...all, { id }], id, fields));

export const setCategory = (id: number, fields: Partial<Category>): Intent =>
  changeCategories((all) => filled(all, id, fields));

export const removeCategory = (id: number): Intent =>
  changeCategories((all) => all.filter((each) => each.id !== id));

/** Its prizes are then preferred to those of the category that it passes. */
export const raiseCategory = (id: number): Intent =>
  changeCategories((all) => {
    const at = all.findIndex((each) => each.id === id);
    return at < 1
      ? all
      : [...all.slice(0, at - 1), ...all.slice(at - 1, at + 1).reverse(), ...all.slice(at + 1)];
  });
