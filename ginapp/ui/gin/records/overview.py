"""The statistics' first page: how I play, whom I beat, my best moments, and what to work on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.coach.gin.habits import Habit
from ginapp.engine.record import Sitter
from ginapp.players.gin.levels import LADDER, STRONGEST
from ginapp.store.gin.coaching import Coaching
from ginapp.store.gin.skill import plays_like
from ginapp.store.gin.statistics import Best, Statistics
from ginapp.store.stats.measures import Rate
from ginapp.ui.gin.records.losses import named_habits
from ginapp.ui.records.figures import evenly, share
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import label, picture_label, share_bar, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, framed, row
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.skill import HABITS, change_words, habit_cost, level_like, sureness
from ginapp.wording.history import day_words
from ginapp.wording.opponents import sitter_name

_MOST_OPPONENTS = 7


def _how_i_play(statistics: Statistics, ratio: float) -> QFrame:
    coaching, games, rating = statistics.coaching, statistics.games.won, statistics.rating
    if rate := coaching.recent_error_rate:
        face, title = plays_like(rate).level, tr("You play like {level}", level=level_like(rate))
        about = f"{sureness(rate)} {change_words(coaching.change)}"
    else:
        face, title = STRONGEST, tr("The coach hasn't placed you yet")
        about = tr("It needs to review one game that you finished without help.")
    record = tr(
        "Won {wins:,} of {games:,} ({share})", wins=games.times, games=games.of, share=share(games)
    )
    facts = [
        record * bool(games.of),
        tr("Rating {value:.0f}", value=rating.value) * bool(rating.games),
    ]
    words = column(
        STRETCH,
        label(title, Type.TITLE, bold=True, wrap=True),
        label(about, tone="muted", wrap=True),
        label(" · ".join(filter(None, facts)), Type.LEAD, "accent", bold=True, wrap=True),
        STRETCH,
        gap=5,
    )
    return framed(
        row(picture_label(portrait(face, px(124), ratio)), Grow(words), gap=16, margin=16)
    )


def _next(coaching: Coaching, show_habits: Callable[[], None]) -> QFrame:
    lines: list[QWidget | QLayout | None] = [subheading(tr("Work on next"))]
    if habits := named_habits(coaching):
        lines += [
            label(tr(HABITS[Habit(habits[0].habit)].name), Type.LEAD, bold=True, wrap=True),
            label(tr("It costs you {cost}.", cost=habit_cost(habits[0].cost)), wrap=True),
            label(tr(HABITS[Habit(habits[0].habit)].advice), Type.SMALL, "muted", wrap=True),
            STRETCH,
            row(Button(tr("Show me"), show_habits, "primary"), STRETCH),
        ]
    else:
        lines += [label(tr("The coach has found nothing yet."), tone="muted", wrap=True), STRETCH]
    return framed(column(*lines, gap=4, margin=14))


def _opponent(sitter: Sitter, won: Rate, ratio: float) -> QFrame:
    score = f"{won.times:,} – {won.of - won.times:,}" if won.of else tr("Not met")
    return framed(
        column(
            picture_label(portrait(sitter.level or "friend", px(64), ratio)),
            label(sitter_name(sitter), bold=True, centred=True, elide=True),
            label(
                score,
                Type.LEAD if won.of else Type.BODY,
                "plain" if won.of else "muted",
                centred=True,
            ),
            STRETCH,
            share_bar(won.value or 0, 4),
            gap=3,
            margin=10,
        )
    )


def _opponents(statistics: Statistics, ratio: float) -> QLayout:
    """Every level, and whoever else was played most."""
    played, levels = statistics.by_opponent, [Sitter(level=level) for level in LADDER]
    others = sorted(
        (each for each in played if each not in levels), key=lambda each: -played[each].of
    )
    shown = [*levels, *others][:_MOST_OPPONENTS]
    return evenly(*(_opponent(each, played.get(each, Rate(0, 0)), ratio) for each in shown))


def _moment(title: str, best: Best | None, open_game: Callable[[str], None]) -> QWidget:
    content = column(
        label(
            str(best.value) if best else "–",
            Type.SUM,
            "accent" if best else "muted",
            bold=True,
            centred=True,
        ),
        label(title, Type.SMALL, bold=True, centred=True, elide=True),
        label(
            day_words(best.time) if best else tr("Still to come"), Type.SMALL, "muted", centred=True
        ),
        gap=1,
    )
    if not best:
        return framed(column(content, margin=8))
    return LineButton(content, partial(open_game, best.game), title, "tile")


def overview(
    statistics: Statistics,
    ratio: float,
    open_game: Callable[[str], None],
    show_habits: Callable[[], None],
) -> QLayout:
    records = statistics.records
    moments = {
        tr("Biggest hand"): records.biggest_hand,
        tr("Widest win"): records.widest_win,
        tr("Quickest gin, in turns"): records.quickest_gin,
        tr("Most gins in a game"): records.most_gins,
    }
    return column(
        Grow(
            row(
                Grow(_how_i_play(statistics, ratio), 5),
                Grow(_next(statistics.coaching, show_habits), 3),
                gap=8,
            )
        ),
        4,
        subheading(tr("Games won and lost")),
        _opponents(statistics, ratio),
        4,
        subheading(tr("Your best moments")),
        evenly(*(_moment(title, best, open_game) for title, best in moments.items())),
        gap=6,
    )
