"""Who plays in a typed list, so that talk is not taken for a player."""

import re
from collections import Counter
from collections.abc import Sequence

from berger.formats.ledger.roster import Side
from berger.formats.people import is_no_player, lower_case_words, named_in, stems, words_of
from berger.formats.spellings import is_bye
from berger.formats.typed.parting import Pair, side_of
from berger.model.names import name_key

_OPENERS = frozenset(
    {"сегодня", "вчера", "итог", "итак", "результат", "партия", "а", "и", "ещё", "еще", "наконец", "доиграли"}
    | {"сыграли", "today", "yesterday", "tonight", "result", "also", "and", "finally", "update", "game"}
)
_MOST_WORDS = 6


class Cast:
    def __init__(self, sides: Sequence[Side]) -> None:
        self._counts = Counter(name_key(side.name) for side in sides)
        names = {name_key(side.name): side.name for side in sides}
        self.has_capitals = 2 * sum(not lower_case_words(side.name) for side in sides) > len(sides)
        self._has_commas = 2 * sum("," in name for name in names.values()) >= len(names)
        self.known = {key for key, name in names.items() if not self.is_doubtful(name)}
        self._by_stem: dict[str, list[str]] = {}
        for key in sorted(self.known):
            for stem in stems("".join(words_of(names[key])[:1])):
                self._by_stem.setdefault(stem, []).append(names[key])

    def knows(self, side: Side) -> bool:
        return name_key(side.name) in self.known

    def is_odd(self, name: str) -> bool:
        """Unlike the other names, or like a word of a chat or a signature."""
        has_talk = is_no_player(name) or name.endswith(("!", "?"))
        return has_talk or (self.has_capitals and bool(lower_case_words(name)))

    def is_doubtful(self, name: str) -> bool:
        """A name that comes again is a player's however it looks, unless it is what people keep saying."""
        count = self._counts[name_key(name)]
        if count > 1:
            return name.islower() and self.has_capitals and is_no_player(name)
        is_addressed = ", " in name and not self._has_commas  # «Ребята, Ким»
        return (
            is_addressed
            or self.is_odd(name)
            or (" " in name and name.partition(" ")[0].lower().strip(",") in _OPENERS)
        )

    def vetted(self, pair: Pair, *, has_dash: bool) -> tuple[Pair, str] | None:
        """The players without the words beside them, and those words. None if the line is only talk."""
        found = [(s, "") if self.knows(s) or is_bye(s.name) else self._player(s, has_dash) for s in pair]
        if not found[0] or not found[1]:
            return None
        return (found[0][0], found[1][0]), f"{found[0][1]} {found[1][1]}".strip()

    def _player(self, side: Side, has_dash: bool) -> tuple[Side, str] | None:
        words = side.name.split(" ")
        spans = [(0, end) for end in range(len(words), 0, -1)] + [
            (s, len(words)) for s in range(1, len(words))
        ]
        for start, end in spans:
            player = side_of(" ".join(words[start:end]).rstrip("!?"))
            if self.knows(player):
                others = [w for w in words[:start] + words[end:] if w.lower().strip(",") not in _OPENERS]
                return player, " ".join(others) + "?" * side.name.endswith("?")
        is_talk = side.name[:1].islower() and self.has_capitals and (" " in side.name or not has_dash)
        is_exclaimed = side.name.endswith(("!", "?")) and len(self.known) > 2
        is_a_word = is_no_player(side.name) and (len(self.known) > 2 or not side.name.istitle())
        return (
            None if is_talk or is_exclaimed or is_a_word else (side._replace(name=side.name.rstrip("!")), "")
        )

    def leading(self, text: str) -> tuple[Side, str] | None:
        """The player with whose name the text starts, and the rest of it."""
        words = text.split(" ")
        for count in range(min(len(words), _MOST_WORDS), 0, -1):
            if self.knows(side := side_of(" ".join(words[:count]))):
                return side, " ".join(words[count:])
        return None

    def mentioned(self, text: str) -> list[str]:
        """The players whose names start with a word of the text, in any grammatical case."""
        found = (self._by_stem.get(stem, ())[:20] for word in words_of(text) for stem in sorted(stems(word)))
        return list(dict.fromkeys(name for names in found for name in names))

    def declined(self, text: str) -> Side | None:
        """The one player whom «Петрова» or «Петрову» can mean."""
        # «Петрова» after a verb is never the woman of that name, who would be «Петрову» or «Петровой».
        names = [name for name in self.mentioned(text) if _may_mean(words_of(text)[0], words_of(name)[0])]
        fitting = named_in(text, names)
        return Side(names[fitting[0]]) if len(fitting) == 1 else None


def _may_mean(word: str, name: str) -> bool:
    is_a_womans = re.search("(?:[оеё]в|ин)а$", name)
    return not (word == name if is_a_womans else re.search("(?:[оеё]в|ин)ой$", word))
