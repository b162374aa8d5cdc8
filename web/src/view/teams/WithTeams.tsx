import type { ComponentChildren } from "preact";
import { teams } from "../base/teamViews";
import BoardPrizes from "./BoardPrizes";
import MatchDialog from "./MatchDialog";
import Matches from "./Matches";
import { text } from "./messages";
import Rosters from "./Rosters";
import Crosstable from "./TeamCrosstable";
import Settings from "./TeamSettings";
import "./rewording";
import "./teams.css";

const tabName = () => text().teams;
Object.assign(teams, {
  Crosstable,
  BoardPrizes,
  Matches,
  MatchDialog,
  Rosters,
  Settings,
  tabName,
} satisfies Omit<typeof teams, "Loaded">);

/** Draws the page once the team view, its components and its words are there. */
export default function WithTeams({ children }: { children: ComponentChildren }) {
  return <>{children}</>;
}
