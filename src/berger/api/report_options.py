"""What a command or a program asks of the final report, over what the event's own file says."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from berger.model.details import KEPT, KNOWN, filled_keys, sex_named
from berger.model.event import Event
from berger.model.limits import MAX_PLAYERS, MAX_RATING
from berger.model.numbers import parse_number
from berger.model.problems import InputError, Problem, bad_option
from berger.model.regulations import PRIZE_METHODS, Category, Prizes
from berger.model.report import SECTIONS
from berger.model.team_view import whole_event
from berger.report.details import key_named
from berger.report.final import choices, chosen_sections

__all__ = ["PRIZE_METHODS", "SECTIONS"]

_CONDITION = re.compile(r"([^<>=]+)(<=|>=|<|>|=)(.*)")


class ReportOptions(NamedTuple):
    """A list may also be one text with commas. None leaves the event's own choice."""

    details: str | Sequence[str] | None = None
    sections: str | Sequence[str] | None = None
    categories: str | Sequence[str] | None = None  # each such as "Girls: sex=f, born>=2016, prizes=500/300"
    prizes: str | Sequence[object] | None = None
    prize_method: str | None = None
    several_prizes: bool | None = None
    clubs: int | None = None  # so many players of each count
    clubs_by: str | None = None
    arbiter: str | None = None
    secretary: str | None = None


def _listed(given: str | Iterable[object]) -> list[str]:
    """With semicolons between them, the items may hold commas."""
    items = given.split(";" if ";" in given else ",") if isinstance(given, str) else map(str, given)
    return [item.strip() for item in items if item.strip()]


def amounts(option: str, given: str | Iterable[object]) -> tuple[Fraction, ...]:
    """A zero that starts a number shows that commas parted thousands, as in 1,000."""
    items = _listed(given)
    numbers = [parse_number(item) for item in items]
    if any(n is None or n < 0 for n in numbers) or any(re.match(r"0\d", item) for item in items):
        raise bad_option(option, given if isinstance(given, str) else ",".join(items))
    return tuple(number for number in numbers if number is not None)


def _column(event: Event, name: str) -> str:
    keys = filled_keys(whole_event(event).players)
    if found := key_named(name, keys):
        return found
    known = tuple(dict.fromkeys(key.removeprefix(KEPT) for key in (*keys, *KNOWN)))
    raise InputError(Problem("unknown-column", facts={"name": name, "known": known}))


def _section(name: str) -> str:
    if name.lower() not in SECTIONS:
        raise InputError(Problem("unknown-section", facts={"name": name, "known": SECTIONS}))
    return name.lower()


def _range(field: str, sign: str, number: int) -> dict[str, Any]:
    low = {f"{field}_from": number + (sign == ">")} if sign[0] != "<" else {}
    return low | ({f"{field}_to": number - (sign == "<")} if sign[0] != ">" else {})


def _condition(event: Event, text: str) -> dict[str, Any]:
    """The fields of a Category that it sets, and none if it is no condition."""
    if (match := _CONDITION.fullmatch(text)) is None:
        return {}
    name, sign, value = match[1].strip(), match[2], match[3].strip()
    number = int(value) if re.fullmatch("[0-9]{1,4}", value) else None
    if name.lower() == "places":
        return {"places": number} if sign == "=" and number is not None else {}
    if name.lower() == "prizes":
        return {"amounts": amounts("prizes", value.split("/"))} if sign == "=" else {}
    match key := _column(event, name):
        case "birth":
            return _range("born", sign, number) if number and 1000 < number < MAX_RATING else {}
        case "rating":
            return _range("rating", sign, number) if number and 1 < number < MAX_RATING else {}
        case "sex":
            return {"sex": sex_named(value)} if sign == "=" and sex_named(value) else {}
    return {"detail": key, "value": value} if sign == "=" else {}


def _category(event: Event, id_: int, text: str) -> Category:
    name, colon, conditions = text.partition(":")
    if not colon or _CONDITION.fullmatch(name):
        name, conditions = "", text
    fields: dict[str, Any] = {}
    for condition in _listed(conditions) or [text]:
        found = _condition(event, condition)
        if not found or found.keys() & fields.keys():
            raise InputError(Problem("bad-category", facts={"value": condition}))
        fields |= found
    return Category(id_, name.strip(), **fields)


def _with_prizes(event: Event, options: ReportOptions) -> Event:
    prizes = event.prizes or Prizes()
    if options.prizes is not None:
        prizes = prizes._replace(amounts=amounts("prizes", options.prizes))
    if options.prize_method is not None:
        if options.prize_method not in PRIZE_METHODS:
            raise bad_option("prize-method", options.prize_method)
        prizes = prizes._replace(method=options.prize_method)
    if options.several_prizes is not None:
        prizes = prizes._replace(several=bool(options.several_prizes))
    if (asked := options.categories) is not None:
        texts = [asked] if isinstance(asked, str) else asked
        event = event._replace(categories=tuple(_category(event, *each) for each in enumerate(texts, 1)))
    return event._replace(prizes=prizes)


def with_report_options(event: Event, options: ReportOptions) -> Event:
    report, info = choices(event), event.info
    sections = chosen_sections(event) if options.sections is None else _listed(options.sections)
    if options.details is not None:
        report = report._replace(columns=tuple(_column(event, name) for name in _listed(options.details)))
    if options.clubs is not None:
        if not 0 < options.clubs <= MAX_PLAYERS:
            raise bad_option("clubs", options.clubs)
        report = report._replace(clubs_best=options.clubs)
    if options.clubs_by is not None:
        report = report._replace(clubs_by=_column(event, options.clubs_by))
    if options.clubs is not None or options.clubs_by is not None:
        sections.append("clubs")
    if options.arbiter is not None:
        info = info._replace(arbiter=options.arbiter, arbiter_category="")
    if options.secretary is not None:
        info = info._replace(secretary=options.secretary, secretary_category="")
    report = report._replace(sections=tuple(map(_section, sections)))
    return _with_prizes(event._replace(report=report, info=info), options)
