"""The games. A line here registers one; `docs/architecture.md` lists the parts it must have."""

from enum import StrEnum
from importlib import import_module
from types import ModuleType


class GameName(StrEnum):
    """The card games that the app offers.

    A value names the game's packages, and is its key in stored data.
    """

    GIN = "gin"
    CONTINENTAL = "continental"

    def part(self, path: str) -> ModuleType:
        """Import one of this card game's modules. Its name fills the `{}` in `store.{}.kind`."""
        return import_module(f"ginapp.{path.format(self)}")
