"""Diplomas, from a few lines with fields such as {name}. A name goes in as it is written."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.awards.boards import prize_winners
from berger.awards.contenders import contenders
from berger.awards.prize_list import OVERALL, list_of
from berger.model.details import filled_keys
from berger.model.event import Player
from berger.model.names import loose_key
from berger.model.report import Diploma
from berger.model.team_view import whole_event
from berger.ranking import Place, Ranking
from berger.report.details import heading, key_named, shown
from berger.report.final import choices, chosen_sections
from berger.report.final.prizes import PrizeWords
from berger.report.labels import dates_text
from berger.report.language import LANGUAGES, Language, language, marked
from berger.report.standings import place_text
from berger.report.teams.board_prizes import board_title
from berger.rules.teams import TeamTable

# A field is known by its name in any language, so that a text outlives a change of language.
_FIELDS = {
    "name": marked("{{name}}"),
    "award": marked("{{award}}"),
    "place": marked("{{place}}"),
    "category": marked("{{category}}"),
    "points": marked("{{points}}"),
    "event": marked("{{event}}"),
    "venue": marked("{{venue}}"),
    "dates": marked("{{dates}}"),
}
_MEDALS = {"1": marked("for first place"), "2": marked("for second place"), "3": marked("for third place")}
_FIELD = re.compile(r"\{([^{}]+)\}")


class Line(NamedTuple):
    text: str
    role: str  # name, award or plain


class Page(NamedTuple):
    title: str
    lines: Sequence[Line]


def usual(lang: Language) -> Diploma:
    lines = [
        lang.text("is awarded to"),
        lang.text("{{name}}"),
        f"{{{heading('club', lang).lower()}}}",
        *(lang.text(_FIELDS[field]) for field in ("award", "category", "event")),
        f"{lang.text('{{venue}}')}, {lang.text('{{dates}}')}",
    ]
    return Diploma(title=lang.text("Diploma"), text="\n".join(lines))


def _detail_keys(ranking: Ranking) -> list[str]:
    return filled_keys(whole_event(ranking.event).players)


def offered_fields(ranking: Ranking, lang: Language) -> list[str]:
    details = [f"{{{heading(key, lang).lower()}}}" for key in _detail_keys(ranking)]
    return [*map(lang.text, _FIELDS.values()), *details]


def _keys(ranking: Ranking, text: str) -> dict[str, str]:
    """The field or the detail that each name in the text stands for, by its loose spelling."""
    filled, languages = _detail_keys(ranking), [language(code) for code in LANGUAGES]
    details = {name: key for name in _FIELD.findall(text) if (key := key_named(name, filled))}
    fields = {lang.text(name)[1:-1]: key for key, name in _FIELDS.items() for lang in languages}
    return {loose_key(name): key for name, key in (details | fields).items()}


def unknown_fields(ranking: Ranking) -> list[str]:
    text = choices(ranking.event).diploma.text
    keys = _keys(ranking, text)
    return list(dict.fromkeys(match[0] for match in _FIELD.finditer(text) if loose_key(match[1]) not in keys))


def _line(template: str, keys: Mapping[str, str], values: Mapping[str, str]) -> Line | None:
    """A line whose fields are all empty is left out, and so is a comma that an empty field leaves behind."""
    used = [keys[key] for name in _FIELD.findall(template) if (key := loose_key(name)) in keys]
    if used and not any(values[key] for key in used):
        return None
    text = _FIELD.sub(lambda match: values.get(keys.get(loose_key(match[1]), ""), match[0]), template)
    role = "name" if "name" in used else "award" if {"award", "place"}.intersection(used) else "plain"
    return Line(text.strip() if all(values[key] for key in used) else text.strip(" ,"), role)


class _Recipient(NamedTuple):
    player: Player
    place: Place  # in the list that the diploma is for
    points: Fraction
    category: str = ""
    is_honoured: bool = True


def _recipients(ranking: Ranking, everyone: bool, lang: Language) -> Iterator[_Recipient]:
    words, players = PrizeWords(ranking, lang), ranking.table.players
    has_begun = any(map(ranking.score, players))  # until then everybody shares the first place
    honoured = [win for win in words.awards.wins if win.honour and has_begun]
    for win in honoured:
        place, category = words.place(win), "" if list_of(win) == OVERALL else words.list_name(list_of(win))
        yield _Recipient(
            players[win.player],
            place or ranking.places[win.player],
            ranking.score(win.player),
            category,
            bool(place),
        )
    if isinstance(table := ranking.table, TeamTable) and "boards" in chosen_sections(ranking.event):
        for board, best in prize_winners(table).items():
            for each in best:
                member = each.player._replace(club=players[each.team].name)
                yield _Recipient(member, each.place, each.points, board_title(table, board, lang))
    winners = {win.player for win in honoured}
    for player in (each.player for each in contenders(ranking) if everyone and each.player not in winners):
        yield _Recipient(players[player], ranking.places[player], ranking.score(player), is_honoured=False)


def _award(place: Place | None, lang: Language) -> str:
    if place is None:
        return lang.text("for taking part")
    text = place_text(place)
    return lang.text(_MEDALS[text]) if text in _MEDALS else lang.text("for place {place}", place=text)


def diplomas(ranking: Ranking, lang: Language) -> list[Page]:
    own, info = choices(ranking.event).diploma, ranking.event.info
    text = own.text if own.text.strip() else usual(lang).text
    templates, keys = text.splitlines(), _keys(ranking, text)
    pages = []
    for player, place, points, category, is_honoured in _recipients(ranking, own.everyone, lang):
        values = {key: shown(player, key, lang) for key in keys.values() if key not in _FIELDS}
        values |= {
            "name": player.name,
            "award": _award(place if is_honoured else None, lang),
            "place": place_text(place),
            "category": category,
            "points": lang.number(points),
            "event": info.name.strip(),
            "venue": info.place.strip(),
            "dates": dates_text(info, lang),
        }
        lines = [line for template in templates if (line := _line(template, keys, values))]
        pages.append(Page("" if own.on_blank else own.title.strip() or usual(lang).title, lines))
    return pages
