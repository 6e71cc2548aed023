"""Continental's pages of statistics."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.engine.continental.scoring import Item
from ginapp.engine.games import GameName
from ginapp.engine.record import Sitter
from ginapp.store.continental.facts import Facts
from ginapp.store.continental.statistics import (
    Figures,
    Matches,
    continental_figures,
    earning,
    matches_in,
)
from ginapp.store.stats.category import Category
from ginapp.store.stats.wins import Finished, wins_in
from ginapp.ui.play.context import Context
from ginapp.ui.records.figures import (
    advice_page,
    empty_page,
    line_table,
    mean_line,
    page_scroller,
    rate_line,
    sample,
    share,
)
from ginapp.ui.records.game_list import Column, GameActions, Listing, result_words
from ginapp.ui.records.overview import overview
from ginapp.ui.records.pages import Bookmark, GamePages, Page
from ginapp.ui.records.progress_chart import ProgressChart
from ginapp.ui.widgets.controls import Button, drop_down
from ginapp.ui.widgets.labels import figure, label
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, row, side_by_side
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import Plural, tr
from ginapp.wording.continental.play import ITEMS
from ginapp.wording.continental.players import personas
from ginapp.wording.continental.rulebook import shape_name
from ginapp.wording.history import category_title, kind_words, time_words

_LATELY = 10  # matches
_WENT_OUT = Plural(
    "You have gone out in {won} of 1 hand.", "You have gone out in {won:,} of {count:,} hands."
)
_SHORT = Plural(
    "When another player goes out, you are about one card short.",
    "When another player goes out, you are about {count} cards short.",
)
_BONUSES = Item.NO_WILDS, Item.ONE_SUIT, Item.FIRST_TURN, Item.DEALT


def _result(match: Facts) -> str:
    if match.shared:
        return tr("Shared lead")
    if match.winner is not None and not match.won and not match.resigned:
        return tr("Lost to {name}", name=personas(match.sitters)[match.winner].name)
    return result_words(match.won, match.resigned, match.category is Category.COUNTED)


def _rivals(match: Facts) -> str:
    cast = enumerate(personas(match.sitters))
    return ", ".join(persona.name for seat, persona in cast if seat != match.seat)


def _scores(match: Facts) -> tuple[int, int]:
    others = (total for seat, total in enumerate(match.totals) if seat != match.seat)
    return match.totals[match.seat], max(others)


def _columns() -> list[Column[Facts]]:
    return [
        Column(tr("Started"), lambda match: time_words(match.started), lambda match: match.started),
        Column(tr("Against"), _rivals),
        Column(tr("Hands"), lambda match: str(match.hands), lambda match: match.hands),
        Column(tr("Result"), _result),
        Column(tr("You – best rival"), lambda match: "{} – {}".format(*_scores(match)), _scores),
        Column(tr("Kind"), lambda match: kind_words(match.category, match.replayed_a_deal)),
    ]


def _best(title: str, points: int | None) -> QWidget:
    return figure(str(points or "–"), title, tr("points") if points else tr("none yet"))


def _figures(figures: Figures) -> QLayout:
    headline = side_by_side(
        figure(share(figures.won), tr("Matches won"), sample(figures.won), "accent"),
        figure(share(figures.hands_won), tr("Hands won"), sample(figures.hands_won)),
        figure(share(figures.void), tr("Void hands"), sample(figures.void)),
        _best(tr("Best hand"), figures.best_hand),
        _best(tr("Best match"), figures.best_match),
        gap=8,
    )
    by_seats = figures.won_by_seats.items()
    boxes = (
        line_table(
            tr("Matches won"), *[rate_line(tr("{count} players", count=n), r) for n, r in by_seats]
        ),
        line_table(
            tr("Shapes you go out with"),
            *[rate_line(shape_name(shape), rate) for shape, rate in figures.shapes.items()],
        ),
        line_table(tr("Bonuses"), *[rate_line(tr(ITEMS[i]), figures.items[i]) for i in _BONUSES]),
        line_table(
            tr("Averages"),
            mean_line(tr("Points when out"), figures.points),
            mean_line(tr("Turns to go out"), figures.turn),
            mean_line(tr("Cards away when beaten"), figures.left_away),
        ),
    )
    return column(headline, side_by_side(*boxes, gap=8, least=px(200)), gap=8)


def _filtered_figures(matches: Sequence[Facts]) -> tuple[QLayout, QWidget]:
    def show(category: Category | None) -> None:
        chosen = [match for match in matches if category in (None, match.category)]
        figures.fill(
            category, lambda: page_scroller(column(_figures(continental_figures(chosen)), STRETCH))
        )

    gin_only = Category.ONE_HAND, Category.HEAD_START
    figures, categories = Slot(), [each for each in Category if each not in gin_only]
    kinds = {None: tr("All games")} | {each: category_title(each) for each in categories}
    show(None)
    return row(drop_down(kinds, None, show), STRETCH), figures


def _opponents(match: Facts) -> list[Sitter]:
    """List a match's other players, with each computer identified by its character, not level."""
    cast = enumerate(zip(match.sitters, personas(match.sitters), strict=True))
    return [Sitter(level=p.face) if p.face else s for seat, (s, p) in cast if seat != match.seat]


def _progress(matches: Sequence[Finished]) -> ProgressChart | None:
    if len(matches) < 2:
        return None
    spans = (matches[max(end - _LATELY, 0) : end] for end in range(1, len(matches) + 1))
    shares = [sum(match.won for match in span) / len(span) for span in spans]
    marks = {0: tr("None"), 0.5: tr("Half"), 1: tr("All")}
    return ProgressChart(tr("Wins in your last {count} matches", count=_LATELY), shares, marks)


def _overview(
    matches: Sequence[Facts], seconds: int, details: Callable[[], None], ratio: float
) -> QLayout:
    decided = (each for each in reversed(matches) if each.won is not None and not each.shared)
    ended = [Finished(each.started, bool(each.won), _opponents(each)) for each in decided]
    figures = continental_figures(matches)
    went_out, hands = figures.hands_won
    answer = tr(_WENT_OUT, won=went_out, count=hands)
    own = (
        (tr("Times out in one suit"), figures.items[Item.ONE_SUIT].times),
        (tr("Times out with no wild card"), figures.items[Item.NO_WILDS].times),
        (tr("Points in your best hand"), figures.best_hand or 0),
        (tr("Points in your best match"), figures.best_match or 0),
    )
    lead = column(label(answer, Type.SUM, bold=True, wrap=True))
    return overview(lead, _progress(ended), wins_in(ended), seconds, own, "", details, ratio)


def _advice(figures: Figures, play: Callable[[], None]) -> QLayout:
    lead = tr("Nobody has gone out before you yet.")
    if (away := figures.left_away.value) is not None:
        lead = tr(_SHORT, count=max(round(away), 1))
    advice = tr(
        "Take every 2 and joker on offer, and keep them. Throw second copies and lone cards first, "
        "and keep neighbours in a suit. To test yourself, choose a move and then ask for a hint: "
        "the match still counts."
    )
    return advice_page(
        tr("Going out sooner"), lead, advice, None, [Button(tr("Play a match"), play, "primary")]
    )


class ContinentalPages(GamePages):
    def __init__(self, context: Context, actions: GameActions) -> None:
        super().__init__()
        self._context, self._actions, self._matches = context, actions, Matches([], 0)
        self.follow_history()

    def follow_history(self) -> None:
        with self._context.explaining():
            if (matches := matches_in(self._context.history)) != self._matches:
                self._matches = matches
                self._show_anew()
        self._show_note(self._matches.damaged)

    def _build(self, bookmark: Bookmark) -> QWidget | QLayout:
        found, actions, ratio = self._matches.found, self._actions, self.devicePixelRatio()
        if found and bookmark.page is Page.GAMES:
            return Listing(found, _columns(), bookmark.order, actions, tr("Watch again"))
        if not any(match.hands or match.won is not None for match in found):
            text = tr("Finish one, and these pages show how you are doing.")
            return empty_page(tr("No match of Continental yet"), text, ratio, actions.new_game)
        if bookmark.page is Page.HABIT:
            return _advice(continental_figures(earning(found)), actions.new_game)
        if bookmark.page is Page.DETAILS:
            return self._details_page(*_filtered_figures(found))
        seconds = self._context.history.seconds_played(GameName.CONTINENTAL)
        details = partial(self.page_wanted.emit, Page.DETAILS)
        return _overview(earning(found), seconds, details, ratio)
