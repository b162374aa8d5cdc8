/** The final report, diplomas, seasons and the next event. */

import type { EventDocument, Section } from "../../document/types";
import type { Message } from "../protocol";
import type { Sheet } from "./papers";

interface EventArgs {
  event: EventDocument;
}

export interface Column {
  key: string;
  name: string;
  /** Those that the players have. */
  values: string[];
}

export interface Choices {
  /** Those that are shown until the organiser chooses. */
  columns: string[];
  sections: Section[];
  clubsBy: string;
  /** Only what this event has something for. */
  allColumns: Column[];
  allSections: { key: Section; name: string }[];
  categories: { id: number; conditions: string; players: number }[];
  /** Why the report is not final yet, or empty. */
  unfinished: string;
  warnings: Message[];
}

export interface DiplomaPage {
  title: string;
  lines: { text: string; role: "name" | "award" | "plain" }[];
}

export interface Diplomas {
  pages: DiplomaPage[];
  signatures: string[];
  usual: { title: string; text: string };
  fields: string[];
  warnings: Message[];
}

export interface SeasonArgs {
  events: EventDocument[];
  title: string;
  best: number | null;
  placePoints: string[];
  /** Keys of questions. "1:4=2:7" is player 4 of the first event and player 7 of the second. */
  same: string[];
  different: string[];
}

export interface Question {
  key: string;
  players: [string, string];
}

export interface NewEvents {
  events: EventDocument[];
  warnings: Message[];
}

declare module "../protocol" {
  interface Operations {
    /** With `most`, only so many rows of each table. */
    "report.paper": { args: EventArgs & { most?: number }; value: Sheet & { isWhole: boolean } };
    "report.choices": { args: EventArgs; value: Choices };
    /** Each event's first and last day, as the report prints them. */
    "report.dates": { args: { spans: [start: string, end: string][] }; value: string[] };
    "report.workbook": { args: EventArgs; value: object };
    "report.diplomas": { args: EventArgs; value: Diplomas };
    "report.season_table": {
      args: SeasonArgs;
      value: { sheet: Sheet; questions: Question[]; warnings: Message[] };
    };
    "report.season_workbook": { args: SeasonArgs; value: object };
    /** Everybody, or the `top` so many of each event. */
    "report.following": {
      args: { events: EventDocument[]; top: number | null; carry: boolean };
      value: NewEvents;
    };
    "report.groups": { args: EventArgs & { count: number }; value: NewEvents };
  }
}
