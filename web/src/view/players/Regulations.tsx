import type { EventDocument } from "../../document/types";
import { useAnswer } from "../../sync/useAnswer";
import { Card, CopyButton, Pending } from "../base/parts";
import { text } from "./messages";
import "./players.css";

export function Regulations({ event }: { event: EventDocument }) {
  const answer = useAnswer("organise.regulations", { event });
  const t = text();
  return (
    <Card title={t.regulations}>
      <Pending {...answer} />
      {answer.value && (
        <>
          <p class="quotation">{answer.value}</p>
          <div class="row">
            <CopyButton content={answer.value} />
            <small>{t.regulationsHint}</small>
          </div>
        </>
      )}
    </Card>
  );
}
