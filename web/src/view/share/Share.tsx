import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { hostAddress } from "../../sync/host/address";
import { standings } from "../../sync/standings";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { download, downloadEvent, fileName } from "../base/download";
import { Field } from "../base/Field";
import { lazy } from "../base/lazy";
import { isLocalPage, shareLink } from "../base/links";
import { Notice } from "../base/Notice";
import { Card, CopyButton, Pending } from "../base/parts";
import { toast } from "../base/toast";
import { text } from "./messages";
import { picture } from "./picture";

const QrCode = lazy(() => import("../base/QrCode"));

/** What the largest QR code holds, in bytes. */
const QR_CAPACITY = 2953;

export function Share({ event, children }: { event: EventDocument; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const t = text();
  return (
    <Card title={t.share}>
      <div class="row actions">
        {hostAddress && (
          <a class="button" href="#/live">
            {t.live}
          </a>
        )}
        <Button onClick={() => setOpen(true)}>{t.linkAndCode}</Button>
        <PictureButton event={event} />
        {children}
      </div>
      {isOpen && (
        <Dialog title={t.linkAndCode} onClose={() => setOpen(false)}>
          {isLocalPage(location.href) ? (
            <Instead event={event} reason={t.localPage} />
          ) : (
            <Link event={event} />
          )}
        </Dialog>
      )}
    </Card>
  );
}

function PictureButton({ event }: { event: EventDocument }) {
  const { value, pending } = standings.value;
  async function save() {
    const image = value && !pending && (await picture(event, value));
    if (!image) return;
    download(fileName(event, "png"), image, image.type);
    toast(text().pictureSaved);
  }
  return (
    <Button aria-disabled={!value || pending} onClick={save}>
      {text().picture}
    </Button>
  );
}

function Instead({ event, reason }: { event: EventDocument; reason: string }) {
  const actions = (
    <>
      <Button icon="save" onClick={() => downloadEvent(event)}>
        {text().eventFile}
      </Button>
      <PictureButton event={event} />
    </>
  );
  return (
    <Notice kind="warning" actions={actions}>
      {reason}
    </Notice>
  );
}

function Link({ event }: { event: EventDocument }) {
  const answer = useAnswer("export.share", { event });
  const t = text();
  if (answer.problems)
    return <Instead event={event} reason={answer.problems.map((each) => each.text).join(" ")} />;
  if (!answer.value) return <Pending />;
  const url = shareLink(location.href, answer.value);
  return (
    <>
      {url.length > QR_CAPACITY ? (
        <Instead event={event} reason={t.tooBigForCode} />
      ) : (
        <QrCode content={url} label={t.code} />
      )}
      <Field label={t.link} hint={t.linkHint}>
        <input readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
      <div class="row">
        <CopyButton content={url} />
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url }).catch(() => {})}>{t.send}</Button>
        )}
      </div>
    </>
  );
}
