import json
from fractions import Fraction
from importlib.resources import files

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from berger.formats.event_file import from_document, to_document
from berger.formats.reading import read
from berger.model.event import Decision, Event, Info, National, Player, Stated, StatedColumn, StatedRow
from berger.model.games import Award, Game, PairTotal, Result
from berger.model.problems import InputError
from berger.model.regulations import Draw, Prizes, Regulations, Scoring
from tests import invented

SCHEMA = json.loads(files("berger.formats").joinpath("event.schema.json").read_text())
EXACT = st.fractions(-100, 100, max_denominator=1000)
TEXT = st.text(max_size=8)


@st.composite
def full_events(draw):
    event = invented.either(draw(st.integers(0, 10**6)))
    details = st.builds(
        Player,
        st.just(1),
        TEXT,
        st.none(),
        st.none(),
        *[TEXT] * 6,
        st.integers(1, 40),
        st.booleans(),
        EXACT,
        national=st.just(National(1620, None, title="mf")),
    )
    stated = Stated(
        (StatedColumn("TB1"), StatedColumn("Bu", "BH")),
        (StatedRow(1, 2, draw(EXACT), (None, draw(EXACT))),),
        True,
    )
    return event._replace(
        players=(draw(details), *event.players[1:], Player(98, "Ann"), Player(99, "Ann")),
        games=(
            event.games[0]._replace(rated=False, postponed=True, round=None, first_is_white=False),
            *event.games[1:],
        ),
        regulations=event.regulations._replace(
            scoring=Scoring(*draw(st.tuples(*[EXACT] * 5))), unrated_rating=1400
        ),
        info=draw(st.builds(Info, *[TEXT] * 7, st.just("blitz"), rating_method=st.just("NRO"))),
        totals=(PairTotal(98, 99, 1, (Fraction(1, 2), Fraction(0))),),
        awards=(Award(1, 1, draw(EXACT)),),
        decisions=(Decision("lots", ((2,), (1, 3))),),
        draw=draw(st.sampled_from([Draw(), Draw("varma", 7, False, "federation")])),
        prizes=Prizes((draw(EXACT),), "hort", Fraction(1), draw(TEXT)),
        stated=stated,
        shelved={"players": [{"id": 100, "name": draw(TEXT)}]},
    )


@given(full_events())
def test_the_event_file_keeps_everything_and_fits_its_schema(event):
    document = json.loads(json.dumps(to_document(event)))
    assert from_document(document) == event
    jsonschema.Draft202012Validator(SCHEMA).validate(document)


def test_the_schema_names_every_field():
    fields, parts = SCHEMA["properties"], SCHEMA["$defs"]
    assert set(fields) == {"format", "version", *Event._fields} - {"source"}
    assert set(parts["regulations"]["properties"]) == set(Regulations._fields)
    assert set(parts["player"]["properties"]) == set(Player._fields)
    assert set(parts["game"]["properties"]) == set(Game._fields)
    assert parts["result"]["enum"] == list(Result)


GAME = {"first": 1, "second": 2, "result": "1-0"}
PLAYERS = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}]


@pytest.mark.parametrize(
    ("change", "code", "facts"),
    [
        ({"format": "other"}, "event-not-ours", {}),
        ({"version": 3, "teams": []}, "event-too-new", {"version": 3}),
        ({"version": "1"}, "event-bad-value", {"path": "version"}),
        ({"regulations": {"tiebreak": ["DE"]}}, "event-unknown-key", {"path": "regulations.tiebreak"}),
        ({"games": [GAME, {**GAME, "result": "1-1"}]}, "event-bad-value", {"path": "games[1].result"}),
        ({"games": [{**GAME, "first": True}]}, "event-bad-value", {"path": "games[0].first"}),
        ({"games": [{"first": 1, "second": 2}]}, "event-missing-key", {"path": "games[0].result"}),
        ({"games": [{**GAME, "second": 3}]}, "event-unknown-id", {"id": 3}),
        ({"games": [{**GAME, "second": 1}]}, "event-self-pairing", {}),
        ({"games": [GAME, {**GAME, "first": 2, "second": 1}]}, "event-repeated-game", {"cycle": 1}),
        ({"games": [{**GAME, "cycle": 2}]}, "event-extra-cycle", {"cycle": 2}),
        (
            {"games": [{**GAME, "round": 1}], "byes": [{"player": 1, "outcome": "half-bye", "round": 1}]},
            "event-twice-in-round",
            {},
        ),
        ({"totals": [{"first": 1, "second": 2, "games": 1, "points": ["1", "1"]}]}, "event-bad-total", {}),
        ({"players": PLAYERS * 2}, "event-repeated-id", {"id": 1}),
    ],
)
def test_a_damaged_document_is_refused_with_the_place_of_the_fault(change, code, facts):
    document = {"format": "berger-event", "version": 1, "players": PLAYERS, **change}
    with pytest.raises(InputError) as refusal:
        read(json.dumps(document).encode(), file="club.json")
    problem = refusal.value.problems[0]
    assert (problem.code, problem.file, problem.facts) == (code, "club.json", facts)


@pytest.mark.parametrize("first", [True, 1.0, [1]])
def test_a_game_read_before_does_not_vouch_for_one_that_only_equals_it(first):
    document = to_document(Event((Player(1, "Ann"), Player(2, "Bob")), (Game(1, 2, Result.DRAW),)))
    from_document(document)
    document["games"][0]["first"] = first
    with pytest.raises(InputError) as caught:
        from_document(document)
    assert caught.value.problems[0].facts == {"path": "games[0].first"}
