import { useState } from "preact/hooks";
import { knownHostKey, publish } from "../../sync/host/live";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Notice } from "../base/Notice";
import { text } from "./messages";
import { useRequest } from "./useRequest";

/** What publishing would send, and the button that does it. */
export function Offer({ id, host }: { id: string; host: string }) {
  const [key, setKey] = useState(knownHostKey);
  const { run, failure, isBusy } = useRequest();
  const t = text();

  function submit(submitting: Event) {
    submitting.preventDefault();
    // The key may be pasted as the link that the host printed.
    void run(() => publish(id, host, key.replace(/.*#\/host-key\//, "").trim()));
  }

  return (
    <form class="card stack live-offer" onSubmit={submit}>
      <p>{t.pitch}</p>
      <p>{t.privacy(new URL(host).host)}</p>
      <Field label={t.hostKey} hint={t.hostKeyHint}>
        <input
          type="password"
          required
          autocomplete="off"
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
      </Field>
      {failure}
      {!isBusy && current.value.isUnanswered && <Notice kind="warning">{t.unanswered}</Notice>}
      <div class="row">
        <Button type="submit" kind="primary" aria-disabled={isBusy}>
          {t.publish}
        </Button>
      </div>
    </form>
  );
}
