import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../sync/answers";
import { openCopy } from "../../sync/library";
import { Pending } from "../base/parts";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { text } from "./messages";

/** Opens a share link as a copy. While that is unchanged, the same link opens it again. */
export default function Received({ rest }: { rest: string }) {
  const answer = useAnswer("organise.receive", { data: rest });
  const t = text();
  useLayoutEffect(() => {
    if (!answer.value) return;
    navigate("", { replace: true });
    openCopy(answer.value);
    toast(t.openedCopy);
  }, [answer.value]);
  return (
    <section class="card stack">
      <h1>{t.sharedEvent}</h1>
      <Pending problems={answer.problems} />
      <a href="#/">{t.toOwnTable}</a>
    </section>
  );
}
