import { ownAddress } from "../base/route";
import { text } from "./messages";

export const DisplayLink = () => (
  <a class="button" href={ownAddress("display")} target="_blank" rel="noopener">
    {text().display}
  </a>
);
