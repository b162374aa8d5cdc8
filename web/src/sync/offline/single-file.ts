/** The whole calculator as one file. It lies beside the page, for download. */
export const SINGLE_FILE = "berger.html";

/** In the single file there are no other pages to link to, and nothing to cache. */
export const isSingleFile: boolean = import.meta.env.MODE === "single-file";
