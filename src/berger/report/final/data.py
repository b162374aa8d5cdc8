"""The final report as JSON. It has a key for each section that was chosen and that programs can use."""

from collections.abc import Callable
from typing import Any

from berger.awards.categories import places_in
from berger.awards.clubs import club_table
from berger.awards.prize_list import OVERALL, list_of
from berger.awards.rating_change import rating_results
from berger.model.details import detail
from berger.model.team_view import whole_event
from berger.ranking import Ranking
from berger.report import standings_json
from berger.report.final import choices, chosen_columns, chosen_sections, clubs_by
from berger.report.final.categories import category_name
from berger.report.final.prizes import PrizeWords
from berger.report.language import Language
from berger.report.reasons import Reasons
from berger.report.standings_json import json_number

Json = dict[str, Any]


def _prizes(ranking: Ranking, lang: Language) -> list[Json]:
    words = PrizeWords(ranking, lang)
    return [
        {
            "name": ranking.table.players[win.player].name,
            "category": None if list_of(win) == OVERALL else words.list_name(list_of(win)),
            "place": place.rank if (place := words.place(win)) else None,
            "amount": json_number(win.amount),
            "reason": words.full_reason(win),
        }
        for win in words.awards.wins
    ]


def _clubs(ranking: Ranking) -> list[Json]:
    return [
        {
            "rank": club.rank,
            "name": club.name,
            "points": json_number(club.points),
            "players": list(ranking.table.names([place.player for place in club.counted])),
        }
        for club in club_table(ranking, clubs_by(ranking.event), choices(ranking.event).clubs_best)
    ]


def _ratings(ranking: Ranking) -> list[Json]:
    return [
        {
            "name": result.player.name,
            "performance": result.performance,
            "change": json_number(result.change.rating_points) if result.change else None,
        }
        for result in rating_results(whole_event(ranking.event))
    ]


def as_json(ranking: Ranking, lang: Language) -> Json:
    event, table, reasons = ranking.event, standings_json.as_json(ranking), Reasons(ranking, lang)
    players, columns = {player.id: player for player in event.players}, chosen_columns(event)
    rows = {
        player: {**row, "details": {key: detail(players[player], key) for key in columns}}
        for player, row in zip((*ranking.places, *ranking.table.struck), table["standings"], strict=True)
    }
    makers: dict[str, Callable[[], object]] = {
        "ties": lambda: [step.text for tie in reasons.ties() for step in reasons.of_tie(tie)],
        "categories": lambda: [
            {
                "name": category_name(category, lang),
                "standings": [{**rows[p.player], "rank": p.rank} for p in places_in(ranking, category)],
            }
            for category in event.categories
        ],
        "prizes": lambda: _prizes(ranking, lang),
        "clubs": lambda: _clubs(ranking),
        "ratings": lambda: _ratings(ranking),
    }
    sections = {name: makers[name]() for name in chosen_sections(event) if name in makers}
    return {**table, "event": event.info.name, "standings": list(rows.values()), **sections}
