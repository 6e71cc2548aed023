"""The row of filters over the statistics' details."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from PySide6.QtWidgets import QLayout

from ginapp.engine.gin.rules import Rules
from ginapp.engine.record import Sitter
from ginapp.store.gin.ledger import Filter, Ledger
from ginapp.store.stats.category import Category
from ginapp.ui.widgets.controls import drop_down
from ginapp.ui.widgets.layouts import STRETCH, flow
from ginapp.wording import tr
from ginapp.wording.gin.rules import rules_summary, rules_title
from ginapp.wording.history import category_title
from ginapp.wording.opponents import sitter_title


@dataclass(frozen=True)
class Choice:
    opponent: Sitter | None = None
    rules: Rules | None = None
    days: int | None = None
    category: Category | None = None

    @property
    def filter(self) -> Filter:
        since = datetime.now(UTC) - timedelta(self.days) if self.days else None
        return Filter(opponent=self.opponent, rules=self.rules, since=since, category=self.category)


def _rules_names(played: list[Rules]) -> dict[Rules, str]:
    """Return a name for each set of rules: its title, or its summary if the title is shared."""
    titles = [rules_title(rules) for rules in played]
    return {
        rules: title if titles.count(title) == 1 else rules_summary(rules)
        for rules, title in zip(played, titles, strict=True)
    }


def filter_row(
    ledger: Ledger, current: Callable[[], Choice], choose: Callable[[Choice], None]
) -> QLayout:
    choice = current()
    opponents = {None: tr("Any opponent")} | {each: sitter_title(each) for each in ledger.opponents}
    rules = {None: tr("Any rules")} | _rules_names(ledger.rules)
    periods = {
        None: tr("All time"),
        7: tr("Last 7 days"),
        30: tr("Last 30 days"),
        365: tr("Last 12 months"),
    }
    kinds = {None: tr("All games")} | {each: category_title(each) for each in Category}
    return flow(
        drop_down(opponents, choice.opponent, lambda v: choose(replace(current(), opponent=v))),
        drop_down(rules, choice.rules, lambda v: choose(replace(current(), rules=v))),
        drop_down(periods, choice.days, lambda v: choose(replace(current(), days=v))),
        drop_down(kinds, choice.category, lambda v: choose(replace(current(), category=v))),
        STRETCH,
        gap=8,
    )
