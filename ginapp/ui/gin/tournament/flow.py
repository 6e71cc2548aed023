"""Runs the tournament: from the draw, through each game, to the champion."""

from dataclasses import replace
from functools import partial
from secrets import token_hex

from ginapp.controller.gin.match import new_record
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.engine.gin.table import SEATS
from ginapp.engine.gin.tournament import Result, Tournament
from ginapp.engine.record import Sitter
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.gin.tournaments import Tournaments
from ginapp.store.settings import Settings
from ginapp.ui.gin.rules.house_rules import HouseRulesDialog
from ginapp.ui.gin.tournament.champion import ChampionDialog
from ginapp.ui.gin.tournament.exhibitions import Exhibitions
from ginapp.ui.gin.tournament.progress import ProgressActions, ProgressDialog, Waiting
from ginapp.ui.gin.tournament.setup import Plan, SetupActions, SetupDialog
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.dialog import Dialog, Question
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import tr


def _set_to(settings: Settings, rules: Rules) -> Settings:
    """Return the settings with these rules selected, or unchanged if no rule set matches them."""
    keys = *PRESETS, *settings.house_rules
    choices = (replace(settings, preset=key, target=rules.target) for key in keys)
    return next((choice for choice in choices if choice.rules == rules), settings)


_FIRST_FIELD = "beginner/gambler", "beginner/knocker", "casual/hunter"


class TournamentFlow:
    """Opens the tournament's screens.

    Each screen reloads the tournament, as its games and players may have changed meanwhile.
    """

    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator
        self.store = Tournaments(context.history)
        self._exhibitions = Exhibitions(context, self._decided)
        self._plan: Plan | None = None  # for the next tournament, while it is being set up

    def _catch_up(self) -> Tournament | None:
        try:
            tournament = self.store.current()
        except StoreFault as fault:
            if fault.kind is not Fault.TOURNAMENT_DAMAGED:
                raise
            self._context.warn(fault)
            tournament = None
        self._exhibitions.follow(tournament)
        return tournament

    def show(self) -> None:
        self._plan = None
        self._navigator.go(self._screen)

    def _screen(self) -> Dialog:
        tournament = self._catch_up()
        if self._plan or tournament is None:
            self._plan = self._plan or self._plan_after(None)
            return self._set_up(self._plan)
        if not tournament.over:
            return self._progress(tournament)
        return ChampionDialog(
            tournament,
            lambda: self._central.open_dialog(self._progress(tournament)),
            partial(self._start_again, tournament),
        )

    def _start_again(self, last: Tournament) -> None:
        self._plan = self._plan_after(last)
        self._navigator.refresh()

    def take_result(self, record: Record) -> bool:
        """Bring the tournament up to date if this finished game is in it. Return whether it is."""
        try:
            return self._context.history.in_tournament(record.id) and self._catch_up() is not None
        except StoreFault as fault:
            self._context.warn(fault)
            return False

    def _plan_after(self, last: Tournament | None) -> Plan:
        """Plan a new tournament with the entrants and rules of the `last` one.

        If `last` is None, the player meets the three easiest opponents.
        """
        settings = self._context.preferences.current
        if last:
            field = [each for n, each in enumerate(last.entrants) if n not in last.withdrawn]
            field.sort(key=lambda each: bool(each.level))
            return Plan(field, _set_to(settings, last.rules), last.format)
        me = self._context.history.profile
        computers = [Sitter(level=level) for level in _FIRST_FIELD]
        return Plan([Sitter(me.name, None, me.id), *computers], settings)

    def _set_up(self, plan: Plan) -> Dialog:
        profiles = self._context.history.profiles

        def create(name: str) -> None:
            profile = profiles.create(name)
            if not plan.full:
                plan.entrants.append(Sitter(profile.name, None, profile.id))

        actions = SetupActions(
            partial(self._draw, plan),
            lambda: self._central.open_dialog(NameDialog(tr("New profile"), "", create)),
            partial(self._edit_rules, plan),
        )
        people = [Sitter(profile.name, None, profile.id) for profile in profiles.all()]
        return SetupDialog(plan, people, actions)

    def _edit_rules(self, plan: Plan) -> None:
        """Open the house rules editor for a tournament that is being set up.

        New sets of rules are saved in the settings, but the set chosen applies only to the plan.
        """
        preferences = self._context.preferences

        def save(settings: Settings) -> None:
            plan.settings, usual = settings, preferences.current
            for deleted in usual.house_rules.keys() - settings.house_rules.keys():
                usual = usual.without_house_rules(deleted)
            preferences.change(house_rules=settings.house_rules, preset=usual.preset)
            self._navigator.refresh()

        self._central.open_dialog(HouseRulesDialog(plan.settings, save))

    def _draw(self, plan: Plan) -> None:
        rules, seed = plan.settings.rules, next(self._context.seeds)
        with self._context.explaining():
            self.store.begin(
                Tournament.draw(token_hex(16), plan.format, rules, plan.entrants, seed)
            )
            self._plan = None
            self._navigator.refresh()

    def _waiting(self, tournament: Tournament) -> Waiting:
        """Return the games that are due and have a human player, those already begun first."""
        fixtures = filter(tournament.needs_people, tournament.ready)
        games = [(fixture.number, self.store.game_of(tournament, fixture)) for fixture in fixtures]
        return dict(sorted(games, key=lambda game: game[1] is None))

    def _progress(self, tournament: Tournament) -> Dialog:
        actions = ProgressActions(
            partial(self._play, tournament.id),
            partial(self._ask_to_abandon, tournament),
            partial(self._start_again, tournament),
        )
        return ProgressDialog(tournament, self._waiting(tournament), actions)

    def _decided(self, tournament: Tournament, number: int, result: Result) -> None:
        self.store.keep(tournament, number, result)
        with self._context.explaining():
            now = self._catch_up()
            if isinstance(progress := self._central.dialog, ProgressDialog):
                if now and now.id == progress.tournament.id and not now.over:
                    progress.show_state(now, self._waiting(now))
                else:
                    self._navigator.refresh()

    def _play(self, tournament_id: str, number: int) -> None:
        with self._context.explaining():
            tournament = self._catch_up()
            if not tournament or tournament.id != tournament_id or number in tournament.results:
                self._navigator.refresh()  # another copy of the app changed it first
                return
            fixture = tournament.fixtures[number]
            if record := self.store.game_of(tournament, fixture):
                self._navigator.resume(record)
                return
            sitters, me = tournament.sitters(fixture), self._context.history.profile.id
            owner = min(SEATS, key=lambda s: (bool(sitters[s].level), sitters[s].profile != me))
            record = new_record(tournament.rules, sitters, self._context.seeds, owner)
            self.store.assign(tournament, fixture, record.id)
            self._navigator.start(record)

    def _ask_to_abandon(self, tournament: Tournament) -> None:
        def abandon() -> None:
            with self._context.explaining():
                self.store.abandon(tournament)
                self._exhibitions.follow(None)
                self._plan = self._plan_after(tournament)

        text = tr("Its results go for good. The games that people played stay in their histories.")
        question = Question(tr("Abandon this tournament?"), text, tr("Abandon"), tr("Play on"))
        question.agreed.connect(abandon)
        self._central.open_dialog(question)
