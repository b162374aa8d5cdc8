import type { EventDocument } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { useAnswer } from "../../sync/useAnswer";
import { Card, PartBody } from "../base/parts";
import { text } from "./messages";

export default function BoardPrizes({ event, standings }: { event: EventDocument; standings: Standings }) {
  const parts = useAnswer("teams.board_prizes", { event }).value ?? [];
  const t = text();
  return (
    <>
      {parts.length > 0 && (
        <Card title={t.boardPrizes}>
          <div class="board-prizes">
            {parts.map((part) => (
              <section key={part.heading}>
                {part.grid && <h3>{part.heading}</h3>}
                <PartBody part={part} />
              </section>
            ))}
          </div>
        </Card>
      )}
      {standings.provisional && <p class="muted no-print">{t.noOutlook}</p>}
    </>
  );
}
