"""Print, as JSON, an event of each kind with its share link and what the engine reads from that link."""

import json
import sys
from itertools import combinations
from pathlib import Path

from berger.bridge import handle

RELEASED = Path(__file__).parents[3] / "tests" / "released"
PAIRS = [{"first": first, "second": second} for first, second in combinations(range(1, 5), 2)]


def round_robin(results="1/2-1/2 " * 6, regulations=None, **fields):
    games = [pair | {"result": result} for pair, result in zip(PAIRS, results.split(), strict=False)]
    players = [{"id": n, "name": name} for n, name in enumerate(("Ёлкина Ева", "<i>Bo</i>", "", "=1+1"), 1)]
    regulations = {"system": "round-robin", **(regulations or {})}
    event = {"format": "berger-event", "version": 2, "regulations": regulations, "players": players}
    return event | {"games": games, **fields}


def kinds():
    left = round_robin("1-0 0-1 * +/- annulled")
    left["players"][3]["withdrawn"] = True
    twice = round_robin(regulations={"cycles": 2, "scoring": {"win": "3", "draw": "1"}})
    twice["games"] += [pair | {"result": "0-1", "cycle": 2} for pair in PAIRS]
    return {
        "a withdrawal": left,
        "two cycles, 3-1-0": twice,
        "a play-off, 2-1-0": round_robin(
            regulations={"scoring": {"win": "2", "draw": "1"}},
            decisions=[
                {
                    "kind": "play-off",
                    "order": [[3], [1, 4], [2]],
                    "ties": [{"players": [1, 2, 3, 4], "place": 1}],
                }
            ],
        ),
        "totals": round_robin(
            "", {"cycles": 2}, totals=[pair | {"games": 2, "points": ["1.5", "0.5"]} for pair in PAIRS]
        ),
        **{path.stem: json.loads(path.read_bytes()) for path in sorted(RELEASED.glob("event-v2-*.json"))},
    }


def answer(operation, content=None, **arguments):
    return json.loads(handle(operation, json.dumps({"lang": "en", **arguments}), content)[0])["value"]


def described(kind, event):
    stored = answer("reading.read", json.dumps(event).encode(), file="event.json")["preview"]["event"]
    link = answer("export.share", event=stored)
    return {"kind": kind, "event": stored, "link": link, "received": answer("export.receive", data=link)}


json.dump([described(*each) for each in kinds().items()], sys.stdout)
