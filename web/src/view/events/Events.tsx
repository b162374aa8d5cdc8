import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { countResults } from "../../document/event";
import { gameKey } from "../../document/games";
import type { EventDocument } from "../../document/types";
import { addEvent, eraseEvent, listEvents, markDeleted, renameEvent } from "../../sync/library";
import type { ListedEvent } from "../../sync/records";
import { shelf } from "../../sync/storage";
import { current, openSaved, refresh, sessions } from "../../sync/store";
import { BackupButton, lastBackupText } from "../backup/Backup";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { download, downloadEvent } from "../base/download";
import { eventName } from "../base/labels";
import { Menu, type MenuItem } from "../base/Menu";
import { common } from "../base/messages";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { opening } from "../opening/incoming";
import { text as openingText } from "../opening/messages";
import { NewEvent } from "../swiss/SystemChoice";
import { EraseDialog, type Erasure, RenameDialog } from "./dialogs";
import { text } from "./messages";
import "./events.css";

export default function Events() {
  const open = current.value;
  const all = useMemo(listEvents, [open]);
  const [renaming, setRenaming] = useState<ListedEvent | null>(null);
  const [isCreating, setCreating] = useState(false);
  const [erasing, setErasing] = useState<Erasure | null>(null);
  const live = all.filter(({ deleted }) => !deleted);
  const deleted = all.filter(({ deleted }) => deleted);
  const t = text();

  const erase = ({ id, document }: ListedEvent) =>
    setErasing({
      name: eventName(document),
      save: () => downloadEvent(document),
      erase: () => eraseEvent(id),
    });
  const bringBack = (listed: ListedEvent) => markDeleted(listed, false) || toast(t.notStored);

  function remove(listed: ListedEvent) {
    // Its key would go with it, and the event would stay on the host for good.
    if (listed.live?.role === "organiser") {
      openSaved(listed.id);
      navigate("live");
      return toast(t.unpublishFirst);
    }
    // With no room even for the mark, erasing is the only way to make some.
    if (!markDeleted(listed, true)) return erase(listed);
    toast(t.removed(eventName(listed.document)), { label: common().undo, run: () => bringBack(listed) });
  }

  function copy({ document }: ListedEvent) {
    addEvent({ ...document, info: { ...document.info, name: t.copyName(eventName(document)) } });
    refresh();
  }

  function show(action: () => void) {
    action();
    navigate("");
  }

  return (
    <div class="stack events">
      <div class="row spread">
        <h1>{t.title}</h1>
        <div class="row">
          <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
            {t.create}
          </Button>
          <Button icon="open" onClick={() => (opening.value = {})}>
            {t.openFile}
          </Button>
        </div>
      </div>
      {live.length === 0 && <p class="card muted">{t.none}</p>}
      <ul class="plain-list">
        {live.map((listed) => (
          <Entry
            key={listed.id}
            name={eventName(listed.document)}
            items={[
              ...(listed.live?.role === "arbiter"
                ? []
                : [{ label: t.rename, onSelect: () => setRenaming(listed) }]),
              { label: t.copy, onSelect: () => copy(listed) },
              { label: t.download, onSelect: () => downloadEvent(listed.document) },
              { label: t.remove, onSelect: () => remove(listed) },
            ]}
          >
            <button type="button" onClick={() => show(() => openSaved(listed.id))}>
              <Summary {...listed} />
            </button>
          </Entry>
        ))}
        {[...shelf.unreadable.values()].map(({ key, reason, text: data }) => {
          const name = t.unreadable[reason];
          const save = () => download(`berger-${reason}.json`, data, "application/json");
          const discard = () => {
            shelf.discard(key);
            refresh();
          };
          const items = [
            { label: t.download, onSelect: save },
            { label: t.erase, onSelect: () => setErasing({ name, save, erase: discard }) },
          ];
          return (
            <Entry key={key} name={name} items={items}>
              <p>{name}</p>
            </Entry>
          );
        })}
      </ul>
      {live.length > 1 && (
        <div class="row">
          <a class="button" href="#/season">
            {t.season}
          </a>
        </div>
      )}
      <section class="card stack">
        <h2>{t.backup}</h2>
        <p class="muted">{t.backupWhy}</p>
        <div class="row">
          <BackupButton /> <span>{lastBackupText()}</span>
        </div>
      </section>
      {deleted.length > 0 && (
        <details>
          <summary>
            {t.deleted} ({deleted.length})
          </summary>
          <ul class="plain-list">
            {deleted.map((listed) => (
              <Entry
                key={listed.id}
                name={eventName(listed.document)}
                items={[
                  { label: t.restore, onSelect: () => bringBack(listed) },
                  { label: t.erase, onSelect: () => erase(listed) },
                ]}
              >
                <p>
                  <Summary {...listed} />
                </p>
              </Entry>
            ))}
          </ul>
        </details>
      )}
      {isCreating && <NewEvent onClose={() => setCreating(false)} />}
      {renaming && (
        <RenameDialog
          name={renaming.document.info.name ?? ""}
          onRename={(name) => renameEvent(renaming.id, name)}
          onClose={() => setRenaming(null)}
        />
      )}
      {erasing && <EraseDialog {...erasing} onClose={() => setErasing(null)} />}
    </div>
  );
}

function Entry({ name, items, children }: { name: string; items: MenuItem[]; children: ComponentChildren }) {
  return (
    <li class="card">
      {children}
      <Menu kind="quiet" icon="more" label={text().actions(name)} items={items} />
    </li>
  );
}

function countsOf(event: EventDocument): string {
  const { counts, teamCounts } = openingText();
  if (!event.teams) return counts(event.players.length, countResults(event));
  const played = new Set(event.games.flatMap(({ match, result }) => (result === "*" ? [] : [match])));
  const matches = event.matches?.filter((each) => each.score || each.ruling || played.has(gameKey(each)));
  return teamCounts(event.teams.length, matches?.length ?? 0);
}

function Summary({ id, document, updated, live }: ListedEvent) {
  return (
    <>
      <b>{eventName(document)}</b>{" "}
      {id === current.value.id && <span class="badge good">{text().isOpen}</span>}
      {live && <span class="badge">{text().published[live.role]}</span>}
      {sessions.get(id)?.isUnstored && <span class="badge">{text().unstored}</span>}
      <small>
        {countsOf(document)} · {updated ? dateText(updated) : text().undated}
      </small>
    </>
  );
}
