"""Record 172 and the national lines, for an event that came with them."""

from collections.abc import Iterator

from berger.export.trf.fields import date_field, one_line
from berger.formats.trf.national import METHODS, Rating
from berger.model.event import Event, Info, National, Player


def has_national_ratings(info: Info) -> bool:
    return len(one_line(info.rating_federation)) == 3


def both_ratings(player: Player, info: Info) -> tuple[Rating, Rating]:
    """The FIDE rating and the national one, such that record 172 chooses the rating that the player has."""
    if not has_national_ratings(info):
        return player.rating, None
    known = player.national or National(fide_rating=player.rating)
    fide, national, wanted = known.fide_rating, known.rating, player.rating
    choose = METHODS[info.rating_method]
    edited = [(wanted, national), (fide, wanted)]
    if national and choose(fide, national) == national:  # it is the one that was shown, and then changed
        edited.reverse()
    return next(both for both in [(fide, national), *edited, (wanted, wanted)] if choose(*both) == wanted)


def national_lines(event: Event) -> Iterator[str]:
    info = event.info
    if not has_national_ratings(info):
        return
    federation = one_line(info.rating_federation)
    yield f"172 {federation} {info.rating_method}"
    for player in event.players:
        own, rating = player.national or National(), both_ratings(player, info)[1]
        sex, title, name, origin, number = map(
            one_line, (own.sex, own.title, own.name, own.origin, player.national_id)
        )
        data = f"{sex:1.1}{title:>3.3} {name:33.33} {rating or '':>4} {origin:3.3} {number:>11.11}"
        if (data := f"{data} {date_field(own.birth)}".rstrip()).strip():
            yield f"{federation} {player.number:4} {data}"
