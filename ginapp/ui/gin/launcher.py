"""Gin Rummy as the shell sees it: its home screen, its games, and the way into its features."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ginapp.controller.gin.match import GinMatch, GinSession, new_record
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.games import GameName
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.table import SEATS
from ginapp.engine.logged import AnyDeal
from ginapp.engine.record import Sitter
from ginapp.players.roster import FACE_OF_LEVEL
from ginapp.store.settings import FRIEND, Settings
from ginapp.ui.gin.home import Features, GinHighlights
from ginapp.ui.gin.summary import next_game, summary_of
from ginapp.ui.launch.launcher import Launcher, MenuItem, MenuPlace
from ginapp.ui.launch.summary import Link
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import later, tr
from ginapp.wording.gin.play import opponent_name
from ginapp.wording.gin.rules import know_house_rules, rules_title

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.ui.gin.activity import GinActivity
    from ginapp.ui.gin.friends.flow import FriendsFlow
    from ginapp.ui.gin.new_game import GinNewGame
    from ginapp.ui.gin.records.pages import GinPages
    from ginapp.ui.gin.result import GinResult
    from ginapp.ui.gin.study.flow import StudyFlow
    from ginapp.ui.gin.study.table import StudyTable
    from ginapp.ui.gin.table.view import GinTableView
    from ginapp.ui.gin.tournament.flow import TournamentFlow
    from ginapp.ui.launch.rules import RulesDialog
    from ginapp.ui.records.game_list import GameActions


class GinLauncher(Launcher[Game, GinSnapshot]):
    match_type = GinMatch
    highlights: GinHighlights
    read_code = staticmethod(Deal.from_code)
    summary_of, next_game = staticmethod(summary_of), staticmethod(next_game)
    deal_words, code_groups = later("A gin deal"), 7

    def __init__(self, context: Context, navigator: Navigator) -> None:
        super().__init__(context, navigator)
        context.preferences.changed.connect(self._name_house_rules)
        self._name_house_rules()
        features = Features(
            table=lambda: self.table,
            coach=lambda: self._coach,
            friends=lambda: self._friends,
        )
        self.highlights = GinHighlights(context, navigator, features)

    def _name_house_rules(self) -> None:
        know_house_rules(self._context.preferences.current.house_rules)

    @cached_property
    def _coach(self) -> "StudyFlow":
        from ginapp.ui.gin.study.flow import StudyFlow

        return StudyFlow(self._context, self._navigator, lambda: self.table, self._study_table)

    def _study_table(self) -> "StudyTable":
        from ginapp.ui.gin.study.table import StudyTable

        return self._added(StudyTable)

    @cached_property
    def _tournaments(self) -> "TournamentFlow":
        from ginapp.ui.gin.tournament.flow import TournamentFlow

        return TournamentFlow(self._context, self._navigator)

    @cached_property
    def _friends(self) -> "FriendsFlow":
        from ginapp.ui.gin.friends.flow import FriendsFlow

        return FriendsFlow(self._context, self._navigator, self.table, self._edit_house_rules)

    @cached_property
    def table(self) -> "GinTableView":
        from ginapp.ui.gin.table.view import GinTableView

        return self._added(GinTableView)

    def menu_items(self) -> list[MenuItem]:
        return [
            *self.highlights.menu_items(),
            MenuItem(
                MenuPlace.GAME, tr("&Tournament…"), "Ctrl+M", lambda: self._tournaments.show()
            ),
            MenuItem(MenuPlace.GAME, tr("Play a &friend…"), "Ctrl+F", lambda: self._friends.show()),
            MenuItem(MenuPlace.GAME, tr("&House rules…"), "", self._edit_house_rules),
            MenuItem(MenuPlace.COACH, tr("&Learn…"), "Ctrl+G", lambda: self._coach.show_course()),
            MenuItem(
                MenuPlace.COACH, tr("To&day's practice"), "Ctrl+L", lambda: self._coach.practise()
            ),
            MenuItem(
                MenuPlace.COACH, tr("&Study a position"), "Ctrl+B", lambda: self._coach.show()
            ),
            MenuItem(
                MenuPlace.COACH, tr("&Kept positions and notes…"), "", lambda: self._coach.studies()
            ),
            MenuItem(
                MenuPlace.COACH,
                tr("E&nter a hand played with real cards…"),
                "",
                lambda: self._coach.enter_a_hand(),
            ),
            MenuItem(MenuPlace.EXPORT, tr("Export as &CSV…"), "", self._export_table),
            MenuItem(MenuPlace.RECORDS, tr("&Review all games again"), "", self._review_again),
            MenuItem(MenuPlace.HELP, tr("&Tutorial"), "", lambda: self._coach.tutorial()),
        ]

    def new_game_dialog(self) -> "GinNewGame":
        from ginapp.ui.gin.new_game import GinNewGame

        links: list[Link] = [
            (tr("Tournament"), lambda: self._tournaments.show()),
            (tr("A friend online"), lambda: self._friends.show()),
            (tr("Replay a deal"), self._navigator.ask_for_code),
        ]
        if count := len(self._context.history.unfinished()) + len(self.highlights.elsewhere()):
            links.append((tr("Unfinished ({count})", count=count), self._navigator.show_unfinished))
        context, career = self._context, self.highlights.career.outline()
        dialog = GinNewGame(context.preferences, career, context.friends(), links)
        dialog.house_rules_wanted.connect(self._edit_house_rules)
        self.highlights.career.follow_rivals(dialog)
        dialog.card_wanted.connect(lambda who: self.highlights.career.card(who, self.new_game))
        dialog.friend_wanted.connect(self._add_friend)
        dialog.friend_elsewhere_wanted.connect(lambda: self._friends.show())
        return dialog

    def _edit_house_rules(self) -> None:
        from ginapp.ui.gin.rules.house_rules import HouseRulesDialog

        def save(new: Settings) -> None:
            preferences.change(house_rules=new.house_rules, preset=new.preset, target=new.target)
            dialog.cancel()

        preferences = self._context.preferences
        dialog = HouseRulesDialog(preferences.current, save)
        self._central.open_dialog(dialog)

    def _add_friend(self, then: Callable[[], None] = lambda: None) -> None:
        def create(name: str) -> None:
            self._context.preferences.change(friend=self._context.history.profiles.create(name).id)
            then()

        self._central.open_dialog(NameDialog(tr("Your friend's name"), "", create))

    def new_game(self, deal: AnyDeal | None = None) -> None:
        settings, me = self._context.preferences.current, self._context.history.profile
        opponent = Sitter(level=FACE_OF_LEVEL.get(settings.opponent, settings.opponent))
        if settings.opponent == FRIEND:
            if not (friends := self._context.friends()):
                self._add_friend(then=partial(self.new_game, deal))
                return
            friend = min(friends, key=lambda each: each.id != settings.friend)
            opponent = Sitter(friend.name, None, friend.id)
        sitters = Sitter(me.name, None, me.id), opponent
        first = Deal(deal.seed, deal.dealer) if deal else None
        record = new_record(settings.rules, sitters, self._context.seeds, 0, first)
        self._navigator.start(record)

    def _rematch(self, last: Record) -> Record:
        me = self._context.history.profile.id
        owner = min(SEATS, key=lambda seat: (last.sitters[seat].profile != me, seat != last.owner))
        return new_record(last.game.rules, last.sitters, self._context.seeds, owner)

    def _play_again(self, session: GinSession, last: Record) -> None:
        if session.snapshot.apart:
            self._friends.visits.rematch(session)
        else:
            super()._play_again(session, last)

    def session(self, record: Record) -> GinSession:
        elsewhere = self._friends.visits.games.session(record) if "_friends" in vars(self) else None
        return elsewhere or super().session(record)

    def _activity(self, session: GinSession) -> "GinActivity":
        from ginapp.ui.gin.activity import GinActivity

        self._context.preferences.change(tutorial_offered=True)
        if session.snapshot.apart:
            activity: GinActivity = self._friends.visits.games.activity(session)
        else:
            activity = GinActivity(self._context, self.table, session)
        if session.snapshot.place:
            self.highlights.tour.host(activity, session.snapshot.place)
        activity.study_wanted.connect(lambda record: self._coach.show_last_decision(record))
        return activity

    def _result(self, snapshot: GinSnapshot, record: Record) -> "GinResult":
        from ginapp.ui.gin.result import GinResult

        in_tournament = self._tournaments.take_result(record)
        remarks = self._context.preferences.current.remarks
        career, tour = self.highlights.career, self.highlights.tour
        dialog = GinResult(snapshot, record, career, tour, remarks, in_tournament)
        dialog.tournament_wanted.connect(self._tournaments.show)
        dialog.review_wanted.connect(lambda s, hand: self.review(replace(record, owner=s), hand))
        dialog.game_review_wanted.connect(lambda s: self.review(replace(record, owner=s), None))
        return dialog

    def review(self, record: Record, hand: int | None) -> None:
        self._coach.review(record, hand)

    def rules(self, snapshot: GinSnapshot | None) -> "RulesDialog":
        from ginapp.ui.launch.rules import RulesDialog
        from ginapp.wording.gin.rulebook import glossary, rulebook

        rules = snapshot.sheet.rules if snapshot else self._context.preferences.current.rules
        title = tr("Gin Rummy: {rules}", rules=rules_title(rules))
        return RulesDialog(title, rulebook(rules), glossary())

    def controls(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Pass a card on offer"), tr("The Pass button"), "P"),
            (tr("Knock, gin; big gin"), tr("The button, or drag a card to the knock spot"), "K; B"),
            (tr("…with other melds"), tr("The Melds button"), tr("M or ← →")),
            (tr("…with another card"), tr("Click that card"), "↑ ↓"),
            (tr("Back out"), tr("The Back button"), tr("Esc")),
            (tr("Lay off by hand"), tr("Drag a card to a meld"), tr("Enter, then F when finished")),
            (tr("…and take one back"), tr("Click it"), "B"),
            (tr("This hand's turns"), tr("The Turns tab"), "L"),
            (tr("Where are the cards?"), tr("In the Coach tab"), "C"),
            (tr("See the stock"), tr("Show stock, after a hand"), "O"),
            (tr("Review; your last move"), tr("Review this hand, after a hand"), "R; A"),
        ]

    def review_controls(self) -> list[tuple[str, str, str]]:
        from ginapp.wording.gin.study import study_controls

        return study_controls()

    def resign_words(self, snapshot: GinSnapshot) -> tuple[str, str]:
        if snapshot.foul and snapshot.foul.seat != snapshot.view.seat:
            text = later("{name}'s computer has cheated, so you win this game however it ends.")
            return tr("End this game?"), tr(text, name=opponent_name(snapshot))
        return tr("Resign this game?"), tr(
            "It ends the game as a loss to {name}. To stop for now, just close the window or "
            "start another game: this one is kept.",
            name=opponent_name(snapshot),
        )

    def records(self, actions: "GameActions") -> "GinPages":
        from ginapp.ui.gin.records.pages import GinPages

        return GinPages(self._context, actions, self._coach, self.highlights.career.shelf)

    def _export_table(self) -> None:
        from ginapp.ui.gin.records.pages import ask_to_export_table

        ask_to_export_table(self._context)

    def _review_again(self) -> None:
        with self._context.explaining():
            self._coach.queue.findings.rebuild()
            self._navigator.show_statistics(GameName.GIN)

    def catch_up(self) -> None:
        self._coach.queue.catch_up()


LAUNCHER = GinLauncher
