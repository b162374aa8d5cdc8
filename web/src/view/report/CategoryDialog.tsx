import { addCategory, raiseCategory, removeCategory, setCategory } from "../../document/edits/report";
import type { Category } from "../../document/types";
import type { Choices } from "../../engine/operations/report";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";
import { Places } from "./Places";

const BOUNDS = [
  ["born_from", 1900, 2100],
  ["born_to", 1900, 2100],
  ["rating_from", 1, 9999],
  ["rating_to", 1, 9999],
] as const;
/** These have fields of their own. */
const RANGED = ["birth", "sex", "rating"];

interface Props {
  id: number;
  categories: Category[];
  choices: Choices;
  onClose: () => void;
}

/** A new category is stored with its first field, so that a reload leaves no empty one behind. */
export function CategoryDialog({ id, categories, choices, onClose }: Props) {
  const stored = categories.find((each) => each.id === id);
  const category: Category = stored ?? { id };
  const { name = "", sex = "", detail = "", value = "" } = category;
  const found = choices.categories.find((each) => each.id === id);
  const columns = choices.allColumns.filter(({ key }) => !RANGED.includes(key));
  const valuesOf = (key: string) => columns.find((column) => column.key === key)?.values ?? [];
  const set = (fields: Partial<Category>, group = Object.keys(fields).join()) =>
    edit((stored ? setCategory : addCategory)(id, fields), `category ${id} ${group}`);
  const t = text();

  function remove() {
    onClose();
    edit(removeCategory(id));
    toastWithUndo(t.categoryRemoved);
  }

  /** Emptied, it would hand a second set of prizes to the whole field. */
  function close() {
    onClose();
    const conditions = [sex, detail, ...BOUNDS.map(([key]) => category[key])];
    if (stored && !conditions.some(Boolean) && !name.trim() && !category.amounts?.length)
      edit(removeCategory(id));
  }

  const actions = (
    <>
      {stored && (
        <Button kind="danger" onClick={remove}>
          {t.remove}
        </Button>
      )}
      {stored && stored !== categories[0] && (
        <Button onClick={() => edit(raiseCategory(id))}>{t.raise}</Button>
      )}
      <Button kind="primary" onClick={close}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={t.category} onClose={close} actions={actions}>
      <div class="fields pairs">
        {BOUNDS.map(([key, least, most]) => (
          <WholeInput
            key={key}
            label={t.bounds[key]}
            value={category[key]}
            least={least}
            most={most}
            onChange={(bound) => set({ [key]: bound })}
          />
        ))}
        <Select
          label={t.sex}
          value={sex}
          options={(["", "f", "m"] as const).map((each) => [each, t.sexes[each]])}
          onChange={(chosen) => set({ sex: chosen })}
        />
        {(columns.length > 0 || detail) && (
          <Select
            label={t.byColumn}
            value={detail}
            options={[["", "—"], ...columns.map(({ key, name }): [string, string] => [key, name])]}
            onChange={(key) => set({ detail: key, value: valuesOf(key)[0] ?? "" })}
          />
        )}
      </div>
      {detail && (
        <Select
          label={t.columnValue}
          value={value}
          options={[...new Set([...valuesOf(detail), value, ""])].map((each) => [each, each || t.notFilled])}
          onChange={(chosen) => set({ value: chosen })}
        />
      )}
      <p role="status">{found ? `${found.conditions} — ${t.players(found.players)}` : "\u00a0"}</p>
      <Input label={t.ownName} value={name} onChange={(entered) => set({ name: entered })} />
      <Places list={category} onChange={set} />
    </Dialog>
  );
}
