"""A try at the daily deal, and what Master makes of the same cards."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from secrets import token_hex

from ginapp.controller.gin.match import GinMatch, GinSession
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.controller.seats import Runner, holders_for
from ginapp.controller.session import Session
from ginapp.engine.gin.daily import PLAYER, RULES, DailyDeal
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Seat
from ginapp.players.gin.levels import player_for
from ginapp.players.gin.player import Player, defend
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.gin.daily import DailyLog

OPPONENT = "baseline"  # needs no network, so plays alike on every machine and in any release
_OPEN_ENDED = replace(RULES, target=1000)


class DailyMatch(GinMatch):
    """One attempt at a daily deal, saved in the daily log. `record` holds only the hand in play."""

    def __init__(
        self,
        log: DailyLog,
        day: date,
        clock: Callable[[], datetime],
        warn: Callable[[Problem], None],
        again: bool = False,
    ) -> None:
        """Resume the day's first try where it was left or, with `again`, play another try."""
        self.day, self.log, self._clock, self._warn = day, log, clock, warn
        self.deal, self.again = log.deal(day), again
        hands = (log.other_try(day) or [self.deal.start()]) if again else log.hands(day)
        *self._earlier, game = hands
        sitters = Sitter(log.profile.name, None, log.profile.id), Sitter(level=OPPONENT)
        game_id = token_hex(16) if again else f"{day:%Y%m%d}".zfill(32)  # a study is kept under it
        super().__init__(Record(game_id, clock(), sitters, PLAYER, None, game), self._deal_next)

    def _deal_next(self, ended: Game) -> Game:
        self._earlier.append(ended)
        return self.deal.start(len(self._earlier))

    def session(self, runner: Runner) -> GinSession:
        levels = (sitter.level for sitter in self.record.sitters)
        session = Session(self, holders_for(self, levels, runner, self._warn))
        self.save = self._keep
        return session

    @property
    def hands(self) -> list[Game]:
        return [*self._earlier, self.record.game]

    @property
    def finished(self) -> bool:
        return self.deal.is_finished(self.hands)

    @property
    def rated(self) -> bool:
        return False

    def ended(self) -> list[Record]:
        return [replace(self.record, game=game) for game in self.hands if game.hand.over]

    def hands_at(self, shown: GinSnapshot) -> list[Game]:
        """Return the day's hands as they stood when the snapshot `shown` was taken."""
        *earlier, game = self.hands[: shown.hand_number]
        if not shown.reveal:
            game = game.rewound(0, min(len(shown.view.table.history), len(game.hand.moves)))
        return [*earlier, game]

    def snapshot(self, seat: Seat) -> GinSnapshot:
        """Return the seat's snapshot, with the points of all the day's hands and no winner."""
        entries = tuple(entry for game in self.hands for entry in game.sheet.entries)
        sheet, number = ScoreSheet(_OPEN_ENDED, entries), len(self.hands)
        return replace(super().snapshot(seat), sheet=sheet, hand_number=number, winner=None)

    def _keep(self, record: Record) -> Record | None:
        try:
            if self.again:
                self.log.save_other_try(self.day, None if self.finished else self.hands)
            elif newer := self.log.save(self.day, self.hands, self._clock()):
                self._warn(StoreFault(Fault.GAME_MOVED_ON))
                *self._earlier, game = newer
                return replace(record, game=game)
        except StoreFault as fault:
            self._warn(fault)
        return None


def played_with(player: Player, deal: DailyDeal) -> list[Game]:
    """Play a day's hands with a computer player in the person's seat."""
    hands, opponent = [], player_for(OPPONENT)
    for game in map(deal.start, range(len(deal.deals))):
        while not game.hand.over:
            view = game.hand.view(game.hand.turn)
            mover = player if view.seat == PLAYER else opponent
            game = game.play(defend(view) if view.table.showdown else mover.move(view))
        hands.append(game)
    return hands


def played_by(level: str, deal: DailyDeal) -> list[Game]:
    return played_with(player_for(level), deal)


def first_difference(mine: Game, theirs: Game) -> int | None:
    """Return the index of the first move at which two plays of one deal differ, or None."""
    pairs = zip(mine.hand.moves, theirs.hand.moves, strict=False)
    return next((place for place, (a, b) in enumerate(pairs) if a != b), None)
