import { useLayoutEffect, useState } from "preact/hooks";
import { hostAddress } from "../../sync/host/address";
import { changeArbiterKey, detach, unpublish } from "../../sync/host/live";
import type { Live } from "../../sync/records";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Field } from "../base/Field";
import { eventName } from "../base/labels";
import { isLocalPage } from "../base/links";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { Card, CopyButton } from "../base/parts";
import QrCode from "../base/QrCode";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { followersLink, keyLink } from "./links";
import { text } from "./messages";
import { Offer } from "./Offer";
import { Revisions } from "./Revisions";
import { useRequest } from "./useRequest";
import "./live.css";

export default function Publishing() {
  const { id, live, event } = current.value;
  const isOutOfPlace = live ? live.role !== "organiser" : !hostAddress;
  useLayoutEffect(() => void (isOutOfPlace && navigate("", { replace: true })), [isOutOfPlace]);
  if (isOutOfPlace) return null;
  return (
    <>
      <div class="row spread">
        <h1>
          {text().title}: {eventName(event)}
        </h1>
        <a class="button" href="#/">
          {text().back}
        </a>
      </div>
      {live ? <Published id={id} live={live} /> : hostAddress && <Offer id={id} host={hostAddress} />}
    </>
  );
}

function Link({ label, url, hint }: { label: string; url: string; hint?: string }) {
  return (
    <>
      <QrCode content={url} label={text().code} />
      <Field label={label} hint={hint}>
        <input readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      </Field>
    </>
  );
}

/** A link with a key is shown only on request: the organiser's screen is often in view of the hall. */
function SecretLink({ label, url, about }: { label: string; url: string; about: string }) {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button onClick={() => setShown(true)}>{label}</Button>
      {isShown && (
        <Dialog title={label} onClose={() => setShown(false)} actions={<CopyButton content={url} />}>
          <Link label={text().link} url={url} hint={about} />
        </Dialog>
      )}
    </>
  );
}

interface PublishedProps {
  id: string;
  live: Live;
}

function Published({ id, live }: PublishedProps) {
  const url = followersLink(live);
  const t = text();
  return (
    <div class="halves published">
      <Card title={t.forFollowers}>
        {isLocalPage(url) && <Notice kind="warning">{t.localOnly}</Notice>}
        <Link label={t.followersLink} url={url} hint={t.followersHint} />
        <div class="row">
          <CopyButton content={url} />
          <a class="button" href={url} target="_blank" rel="noopener">
            {t.open}
          </a>
          <a class="button" href="#/poster">
            {t.poster}
          </a>
        </div>
      </Card>
      <div class="stack">
        <ForArbiter id={id} live={live} />
        <ForOrganiser id={id} live={live} />
      </div>
    </div>
  );
}

function ForArbiter({ id, live }: PublishedProps) {
  const { run, failure } = useRequest();
  const t = text();

  async function revoke() {
    await changeArbiterKey(id, live, false);
    toast(t.revoked);
  }

  return (
    <Card title={t.forArbiter}>
      <p>{t.arbiterAbout}</p>
      <div class="row">
        {live.arbiterKey ? (
          <SecretLink label={t.arbiterLink} url={keyLink(live, live.arbiterKey)} about={t.arbiterAbout} />
        ) : (
          <Button onClick={() => run(() => changeArbiterKey(id, live, true))}>{t.newLink}</Button>
        )}
        {live.arbiterKey ? (
          <Button onClick={() => run(revoke)}>{t.revoke}</Button>
        ) : (
          <small>{t.noArbiterLink}</small>
        )}
      </div>
      {failure}
    </Card>
  );
}

function ForOrganiser({ id, live }: PublishedProps) {
  const [opened, setOpened] = useState<"revisions" | "unpublish">();
  const { run, failure } = useRequest();
  const close = () => setOpened(undefined);
  const t = text();

  async function erase() {
    await unpublish(id, live);
    toast(t.unpublished);
  }

  const choices = (
    <>
      <Button onClick={close}>{common().cancel}</Button>
      <Button kind="danger" onClick={() => run(erase)}>
        {t.unpublish}
      </Button>
    </>
  );
  return (
    <Card title={t.forOrganiser}>
      <p>{t.organiserAbout}</p>
      <div class="row">
        <SecretLink label={t.organiserLink} url={keyLink(live, live.key)} about={t.organiserAbout} />
        <Button onClick={() => setOpened("revisions")}>{t.revisions}</Button>
        <Button kind="danger" onClick={() => setOpened("unpublish")}>
          {t.unpublish}
        </Button>
      </div>
      {opened === "revisions" && <Revisions live={live} onClose={close} />}
      {opened === "unpublish" && (
        <Dialog title={t.unpublish} onClose={close} actions={choices}>
          <p>{t.unpublishAbout}</p>
          {failure}
          {failure && <Button onClick={() => detach(id)}>{t.giveUp}</Button>}
        </Dialog>
      )}
    </Card>
  );
}
