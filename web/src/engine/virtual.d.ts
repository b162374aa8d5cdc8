/** Modules that web/build/virtual-modules.ts computes. */

declare module "virtual:example" {
  export const event: import("../document/types").EventDocument;
}

declare module "virtual:first-answer-words" {
  /** By language and English message: its translation, or the forms of a plural. */
  export const translations: Partial<Record<import("./protocol").Lang, Record<string, string[]>>>;
}

declare module "virtual:engine-files" {
  /** Relative to the page, by name: "worker", "python", "core" and the packs that load later. */
  export const paths: Record<string, string>;
  /** Unpacked, in bytes. */
  export const sizes: Record<string, number>;
}
