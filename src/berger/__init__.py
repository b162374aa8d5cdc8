"""Standings for chess tournaments that explain themselves.

>>> import berger
>>> table = berger.standings([("Ann", "Bob", "1-0"), ("Bob", "Cyd", "1-0"), ("Cyd", "Ann", "1/2-1/2")])
>>> [(row.rank, row.name, float(row.points), float(row.tiebreaks["SB"])) for row in table]
[(1, 'Ann', 1.5, 1.25), (2, 'Bob', 1.0, 0.5), (3, 'Cyd', 0.5, 0.75)]

The names in __all__, which api/library lists, are the whole public surface. Every module inside the package
is private.
"""

from importlib import import_module

__version__ = "1.0.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from berger.api.library import *  # noqa: F403
    from berger.api.library import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        """The library loads at first use: the command line and the page pass through here without it."""
        library = import_module("berger.api.library")
        if name != "__all__" and name not in library.__all__:
            raise AttributeError(f"module 'berger' has no attribute {name!r}")
        return getattr(library, name)

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
