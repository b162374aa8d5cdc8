import { useLayoutEffect } from "preact/hooks";
import { hostAddress } from "../../sync/host/address";
import { join, rememberHostKey } from "../../sync/host/live";
import { Button } from "../base/Button";
import { common } from "../base/messages";
import { Waiting } from "../base/Notice";
import { navigate, route } from "../base/route";
import { toast } from "../base/toast";
import { text } from "./messages";
import { useRequest } from "./useRequest";

/** "#/join/ID/KEY" opens an event, and "#/host-key/KEY" lets one publish. The key then leaves the address. */
export default function Join({ rest }: { rest: string }) {
  const { run, failure } = useRequest();
  const t = text();
  // The match leaves out what a chat may add at the end, such as a bracket.
  const [id = "", key = ""] = rest.match(/\w+/g) ?? [];

  async function follow() {
    if (hostAddress && route.peek().page === "host-key") {
      rememberHostKey(rest);
      toast(t.keyKept);
    } else if (hostAddress) {
      await join({ host: hostAddress, id, key });
    }
    navigate("", { replace: true });
  }

  useLayoutEffect(() => void run(follow), [rest]);
  return (
    <section class="card stack">
      <h1>{t.title}</h1>
      {failure ?? <Waiting text={t.joining} />}
      {failure && (
        <div class="row">
          <Button onClick={() => run(follow)}>{common().retry}</Button>
        </div>
      )}
    </section>
  );
}
