import { useState } from "preact/hooks";
import type { Answer } from "../../engine/protocol";
import { Button } from "../base/Button";
import { download } from "../base/download";
import { toast } from "../base/toast";
import { text } from "./messages";

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

interface Props {
  name: string;
  make: () => Promise<Answer<"report.workbook">>;
}

export function WorkbookButton({ name, make }: Props) {
  const [isBusy, setBusy] = useState(false);
  async function save() {
    if (isBusy) return;
    setBusy(true);
    const answer = await make();
    setBusy(false);
    if (answer.problems) toast(answer.problems.map((each) => each.text).join(" "));
    else if (answer.bytes) download(name, answer.bytes, XLSX);
  }
  return (
    <Button icon="save" aria-disabled={isBusy} onClick={save}>
      {isBusy ? text().making : text().workbook}
    </Button>
  );
}
