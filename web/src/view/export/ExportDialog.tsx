import { useEffect, useMemo, useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import type { Answer } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { download, fileName } from "../base/download";
import { common } from "../base/messages";
import { Messages, Notice, Waiting } from "../base/Notice";
import { toast } from "../base/toast";
import { type Format, formats } from "./formats";
import { text } from "./messages";
import { RatingDetails } from "./RatingDetails";
import "./export.css";

interface Props {
  event: EventDocument;
  format: Format;
  onClose: () => void;
}

/** A longer text would stall the page, and suits a file better than the clipboard. */
const MOST_BYTES_SHOWN = 500_000;

/** The buttons come after the dialog has opened, and one may replace the button that had the focus. */
const MAIN = { kind: "primary", ref: (button: HTMLButtonElement | null) => button?.focus() } as const;

/** The file is made first, so that its warnings are read before it leaves and copying needs no wait. */
export default function ExportDialog({ event, format, onClose }: Props) {
  const [options, setOptions] = useState({ bergerOrder: false });
  const [answer, setAnswer] = useState<Answer<"export.file">>();
  const [isCopyRefused, setCopyRefused] = useState(false);
  const [isFillingIn, setFillingIn] = useState(false);

  useEffect(() => {
    if (isFillingIn) return;
    const asking = new AbortController();
    setAnswer(undefined);
    void ask("export.file", { event, format, ...options }, { signal: asking.signal }).then((made) => {
      if (!asking.signal.aborted) setAnswer(made);
    });
    return () => asking.abort();
  }, [event, format, options, isFillingIn]);

  const file = answer?.value;
  const bytes = answer?.value && answer.bytes;
  const content = useMemo(
    () =>
      bytes && format !== "xlsx" && bytes.length <= MOST_BYTES_SHOWN ? new TextDecoder().decode(bytes) : "",
    [bytes],
  );

  function save() {
    if (file && bytes) download(fileName(event, file.extension), bytes, file.mediaType);
    onClose();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(content);
    } catch {
      return setCopyRefused(true);
    }
    onClose();
    toast(common().copied);
  }

  if (isFillingIn) {
    const done = (
      <Button kind="primary" onClick={() => setFillingIn(false)}>
        {text().done}
      </Button>
    );
    return (
      <Dialog title={text().forRating} onClose={onClose} actions={done}>
        <RatingDetails event={event} />
      </Dialog>
    );
  }

  const forRating = file?.warnings.find(({ code }) => code === "trf-not-for-rating");
  const code = answer?.problems?.[0]?.code;
  const lacksOrder = code === "trf-needs-order";
  const isForChat = format === "text" && content !== "";
  const actions = (
    <>
      {file && (
        <Button {...(!isForChat && MAIN)} onClick={save}>
          {text().download}
        </Button>
      )}
      {content && (
        <Button {...(isForChat && MAIN)} onClick={copy}>
          {common().copy}
        </Button>
      )}
      {lacksOrder && (
        <Button {...MAIN} onClick={() => setOptions({ bergerOrder: true })}>
          {text().bergerOrder}
        </Button>
      )}
      {code === "part-not-loaded" && (
        <Button onClick={() => setOptions({ ...options })}>{common().retry}</Button>
      )}
    </>
  );

  return (
    <Dialog title={formats().names[format].label} onClose={onClose} actions={actions}>
      {!answer && <Waiting />}
      <Messages messages={answer?.problems} kind={lacksOrder ? "warning" : "error"} />
      <Messages
        messages={file?.warnings.filter((each) => each !== forRating)}
        kind={format === "text" ? "info" : "warning"}
      />
      {forRating && (
        <Notice actions={<Button onClick={() => setFillingIn(true)}>{text().fillIn}</Button>}>
          {forRating.text}
        </Notice>
      )}
      {isCopyRefused && <Notice kind="error">{text().copyRefused}</Notice>}
      {file && !content && <p>{fileName(event, file.extension)}</p>}
      {content && (
        <textarea
          class="input export-content"
          aria-label={text().content}
          readOnly
          rows={12}
          value={content}
        />
      )}
    </Dialog>
  );
}
