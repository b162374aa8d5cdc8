"""The model's records to and from JSON values. A schema says what is valid, and type hints what to build."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from types import NoneType
from typing import Any, get_args, get_type_hints

from berger.model.numbers import exact_text, parse_number

Parser = Callable[[Any], Any]
Schema = Mapping[str, Any]


class BadValueError(Exception):
    """Collects the path to the value on its way out."""

    def __init__(self, code: str = "event-bad-value") -> None:
        self.code = code
        self.path = ""

    def under(self, step: str) -> "BadValueError":
        self.path = step + self.path
        return self


def parser(hint: Any, schema: Schema, definitions: Mapping[str, Schema]) -> Parser:
    """Knows only the keywords that the event's schema uses."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    arguments = get_args(hint)
    if NoneType in arguments:
        present = parser(arguments[0], schema.get("anyOf", [schema])[0], definitions)
        return lambda value: None if value is None else present(value)
    if "enum" in schema:
        return _one_of({choice: hint(choice) for choice in schema["enum"] if choice is not None})
    if "items" in schema:
        return _list_of(parser(arguments[0], schema["items"], definitions), schema)
    if hasattr(hint, "_fields"):
        hints = get_type_hints(hint)
        fields = {
            name: parser(hints[name], schema["properties"][name], definitions)
            for name in hints
            if name in schema["properties"]
        }
        return _record(hint, fields)
    if hint is int:
        return _whole(schema["minimum"], schema["maximum"])
    return {str: _text, Fraction: _exact, bool: _of_type(bool)}.get(hint, _of_type(dict))


def plain(value: Any) -> Any:
    """Fields that equal their default are left out."""
    if isinstance(value, Fraction):
        return exact_text(value)
    if isinstance(value, str):
        return str(value)
    if not isinstance(value, tuple):
        return value
    defaults: Mapping[str, Any] | None = getattr(value, "_field_defaults", None)
    if defaults is None:
        return [plain(item) for item in value]
    fields = value._asdict().items()  # type: ignore[attr-defined]
    return {key: plain(item) for key, item in fields if key not in defaults or item != defaults[key]}


def _of_type(kind: type) -> Parser:
    def parse(value: Any) -> Any:
        if type(value) is not kind:
            raise BadValueError
        return value

    return parse


def _text(value: Any) -> str:
    if type(value) is not str:
        raise BadValueError
    # JSON can carry half of a surrogate pair, which no output could encode.
    return value.encode(errors="replace").decode()


def _whole(low: int, high: int) -> Parser:
    def parse(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise BadValueError
        return value

    return parse


def _exact(value: Any) -> Fraction:
    number = parse_number(str(value)) if type(value) in (str, int, float) else None
    if number is None:
        raise BadValueError
    return number


def _one_of(choices: Mapping[str, Any]) -> Parser:
    def parse(value: Any) -> Any:
        if type(value) is not str or value not in choices:
            raise BadValueError
        return choices[value]

    return parse


def _list_of(parse_item: Parser, schema: Schema) -> Parser:
    """Only a fixed length is checked here: a list that is too long has a message of its own."""
    length = schema.get("minItems")

    def parse(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or length not in (None, len(value)):
            raise BadValueError
        items: list[Any] = []
        try:
            for item in value:
                items.append(parse_item(item))
        except BadValueError as error:
            raise error.under(f"[{len(items)}]") from None
        return tuple(items)

    return parse


def _record(kind: Any, fields: Mapping[str, Parser]) -> Parser:
    """Unknown keys are refused: a misspelt "tiebreaks" must not fall back to the default."""

    def parse(value: Any) -> Any:
        if type(value) is not dict:
            raise BadValueError
        parsed = {}
        for key, item in value.items():
            try:
                parsed[key] = fields[key](item)
            except KeyError:
                raise BadValueError("event-unknown-key").under(f".{key}") from None
            except BadValueError as error:
                raise error.under(f".{key}") from None
        try:
            return kind(**parsed)
        except TypeError:
            missing = next(key for key in fields if key not in parsed)
            raise BadValueError("event-missing-key").under(f".{missing}") from None

    return parse
