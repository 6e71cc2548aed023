"""The games. A line here registers one; `docs/architecture.md` lists the parts it must have."""

from enum import StrEnum
from importlib import import_module
from types import ModuleType


class GameName(StrEnum):
    """A value names the game's packages, and stands for it in the history and the settings."""

    GIN = "gin"
    CONTINENTAL = "continental"

    def part(self, path: str) -> ModuleType:
        """The module at a path such as `store.{}.kind`, loaded when it is first needed."""
        return import_module(f"ginapp.{path.format(self)}")
