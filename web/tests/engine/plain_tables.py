"""Print seeded round robins with the engine's answers, as JSON. See first-answer.test.ts."""

import json
import sys
from itertools import combinations
from random import Random

from berger.bridge import handle
from berger.pairing.berger_tables import berger_table

USUAL = ["1-0", "1/2-1/2", "0-1"]
RARE = ["+/-", "-/+", "-/-", "0-0", "1/2-0", "0-1/2", "annulled", "*"]
NAMES = ["", " ", "Соколова Елена", "Carlsen, Magnus", "{players} $& <b>", "Ann"]


def meetings(size, cycles, has_rounds):
    for cycle in range(1, cycles + 1):
        if has_rounds:
            rounds = berger_table(size)
            for number, round_ in enumerate(rounds, start=1 + (cycle - 1) * len(rounds)):
                yield from ((*board, cycle, number) for board in round_.boards)
        else:
            yield from ((*pair, cycle, None) for pair in combinations(range(1, size + 1), 2))


def event(random):
    size = random.choice([13, 16, 23, 32]) if random.random() < 0.03 else random.randint(2, 8)
    cycles = random.choice([1, 1, 1, 1, 2, 2, 5]) if size < 9 else 1
    ids, numbers = (random.sample(range(1, 100), size) for _ in range(2))
    results = random.choice([USUAL, USUAL, USUAL * 3 + RARE, ["1/2-1/2"] * size**2 + USUAL, RARE])
    listed = random.choice([1, 1, 1, 0.9, 0.5, 0.05])
    leaver, forfeits = random.randint(1, 4 * size), random.random() < 0.5
    games = []
    for first, second, cycle, round_ in meetings(size, cycles, has_rounds=random.random() < 0.5):
        result = random.choice(results)
        if size == 32:  # half of the field on one score, with unequal coefficients
            result = "1-0" if (first + second) % 2 else "0-1"
        if leaver in (first, second) and random.random() < 0.7:
            result = ("-/+" if first == leaver else "+/-") if forfeits else None
        if result and random.random() < listed:
            pair = {"first": ids[first - 1], "second": ids[second - 1]}
            games.append({**pair, "result": result, "cycle": cycle, "round": round_})
    random.shuffle(games)
    return {
        "format": "berger-event",
        "version": 2,
        "regulations": {
            "system": "round-robin",
            "system_inferred": random.random() < 0.2,
            "cycles": cycles,
            "rules": random.choice(["2026", "2024"]),
        },
        "players": [
            {"id": id_, "name": random.choice(NAMES), "number": random.choice([number, number, None])}
            for id_, number in zip(ids, numbers, strict=True)
        ],
        "games": games,
    }


def case(seed):
    random = Random(seed)
    asked = {"event": event(random), "lang": random.choice(["en", "ru"]), "decimals": random.random() < 0.3}
    asked["workingOf"] = [player["id"] for player in asked["event"]["players"][:5]]
    operations = ("ranking.standings", "ranking.reasons")
    return {"asked": asked, "answers": {o: json.loads(handle(o, json.dumps(asked))[0]) for o in operations}}


json.dump([case(seed) for seed in range(int(sys.argv[1]))], sys.stdout)
