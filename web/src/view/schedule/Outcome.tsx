import { outcome } from "../../sync/reschedule";
import { current } from "../../sync/store";
import { Messages, Notice, Waiting } from "../base/Notice";
import { Lines } from "../base/parts";

/** What the last change did to the schedule. */
export function ScheduleOutcome() {
  const { event, isPending, notes, problems } = outcome.value;
  if (isPending) return <Waiting />;
  if (event !== current.value.event) return null;
  return notes ? (
    <Notice>
      <Lines lines={notes} />
    </Notice>
  ) : (
    <Messages messages={problems} />
  );
}
