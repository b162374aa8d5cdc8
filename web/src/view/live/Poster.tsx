import { useLayoutEffect } from "preact/hooks";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { eventName } from "../base/labels";
import QrCode from "../base/QrCode";
import { navigate } from "../base/route";
import { followersLink } from "./links";
import { text } from "./messages";
import "./live.css";

export default function Poster() {
  const { live, event } = current.value;
  const t = text();
  useLayoutEffect(() => void (live || navigate("", { replace: true })), [live]);
  if (!live) return null;
  return (
    <>
      <div class="row no-print">
        <Button kind="primary" onClick={() => print()}>
          {t.print}
        </Button>
      </div>
      <section class="poster">
        <h1>{eventName(event)}</h1>
        <p>{t.posterText}</p>
        <QrCode content={followersLink(live)} label={t.code} />
        <small>{followersLink(live)}</small>
      </section>
    </>
  );
}
