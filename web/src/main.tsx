import "../../src/berger/report/tokens.css";
import "./view/styles/base.css";
import "./view/styles/controls.css";
import "./view/styles/forms.css";
import "./view/styles/overlays.css";
import "./view/styles/tables.css";
import { render } from "preact";
import { hostAddress } from "./sync/host/address";
import { servedEvent } from "./sync/offline/served";
import { shelf } from "./sync/storage";
import { current, openAsNew, sessions } from "./sync/store";
import { guardTaps } from "./view/base/taps";
import { acceptDropsAndPastes } from "./view/opening/incoming";
import { App } from "./view/shell/App";
import { earlyInput } from "./view/shell/early";
import { redrawWithStandings } from "./view/shell/redraw";

redrawWithStandings();
const replayEarlyInput = earlyInput();
render(<App />, document.getElementById("app") as HTMLElement);
void replayEarlyInput();
acceptDropsAndPastes();
// An event that is not the open one may still have results to send.
if (hostAddress && shelf.list().some(({ unsent }) => unsent?.length))
  import("./sync/host/live").catch(() => {});
guardTaps();
current.subscribe(({ id }) => {
  const unbound = sessions.get(id)?.saved.unbound;
  if (unbound)
    import("./sync/binding").then(
      ({ bind }) => bind(id, unbound),
      () => {},
    );
});
void servedEvent().then((served) => {
  if (served) openAsNew({ ...served.event, info: { name: served.name, ...served.event.info } });
});
