import type { ComponentChildren } from "preact";
import "../../document/teams/view";
import "./rewording";
import "./teams.css";

/** Shows the page once the team view, and the words for it, are there. */
export default function WithTeams({ children }: { children: ComponentChildren }) {
  return <>{children}</>;
}
