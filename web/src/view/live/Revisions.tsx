import { useLayoutEffect, useState } from "preact/hooks";
import { revision } from "../../document/edits";
import { fetchRevision, type ListedRevision, listRevisions } from "../../sync/host/client";
import type { Live } from "../../sync/records";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { Dialog } from "../base/Dialog";
import { Waiting } from "../base/Notice";
import { toast } from "../base/toast";
import { text } from "./messages";
import { useRequest } from "./useRequest";

const AT_A_TIME = 50;

/** Going back is an edit like any other, so it makes a new revision and can be undone. */
export function Revisions({ live, onClose }: { live: Live; onClose: () => void }) {
  const [listed, setListed] = useState<ListedRevision[]>();
  const [count, setCount] = useState(AT_A_TIME);
  const { run, failure } = useRequest();
  const t = text();
  useLayoutEffect(() => void run(async () => setListed(await listRevisions(live))), []);

  async function goBack(number: number) {
    const { event } = await fetchRevision(live, number);
    edit(revision("go-back", () => event));
    onClose();
    toast(t.wentBack);
  }

  return (
    <Dialog title={t.revisions} onClose={onClose}>
      {failure ?? (!listed && <Waiting text={t.connecting} />)}
      <ol class="revisions">
        {listed?.slice(0, count).map(({ number, saved, role, results }, index) => (
          <li key={number}>
            <span>
              {dateText(Date.parse(saved))}
              <small>{t.revision(role, results)}</small>
            </span>
            {index ? (
              <Button onClick={() => run(() => goBack(number))}>{t.goBack}</Button>
            ) : (
              <b>{t.latest}</b>
            )}
          </li>
        ))}
      </ol>
      {listed && listed.length > count && (
        <Button onClick={() => setCount(count + AT_A_TIME)}>{t.earlier}</Button>
      )}
    </Dialog>
  );
}
