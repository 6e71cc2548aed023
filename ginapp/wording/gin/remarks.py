"""What the computer players say. They speak only of hands that have been scored."""

from typing import NamedTuple

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Seat
from ginapp.players.roster import character_of
from ginapp.wording import tr
from ginapp.wording.gin.voices import VOICES, Occasion

_CLOSE = 15  # points short of the target


class Remark(NamedTuple):
    text: str  # empty where only the face changes
    face: str


_GLAD = Occasion.MY_GIN, Occasion.MY_UNDERCUT, Occasion.MY_GAME, Occasion.YOUR_GAME


def _close(sheet: ScoreSheet) -> bool:
    return sheet.winner is None and min(sheet.scores) >= sheet.rules.target - _CLOSE > 0


def _occasion(sheet: ScoreSheet, hands: int, speaker: Seat) -> Occasion | None:
    """Return the event worth a remark in hand number `hands`, such as a gin, or None."""
    if hands < 1:
        return None
    winner, _, ending, *_ = sheet.entries[hands - 1]
    before, after = sheet.after(hands - 1), sheet.after(hands)
    if _close(after) and not _close(before):
        return Occasion.CLOSE_FINISH
    if ending in (Ending.GIN, Ending.BIG_GIN):
        return Occasion.MY_GIN if winner == speaker else Occasion.YOUR_GIN
    if ending is Ending.UNDERCUT:
        return Occasion.MY_UNDERCUT if winner == speaker else Occasion.YOUR_UNDERCUT
    return None


def _remark(level: str, occasion: Occasion, choice: int) -> Remark:
    lines = dict(zip(Occasion, VOICES[level], strict=True))[occasion]
    mood = "glad" if occasion in _GLAD else "surprised"
    return Remark(tr(lines[choice % len(lines)]), f"{level} {mood}")


def hand_remark(snapshot: GinSnapshot) -> Remark | None:
    """Return the opponent's remark on the hand just ended, if any; never for two hands in a row."""
    sheet, speaker = snapshot.sheet, other(snapshot.view.seat)
    level, hands = character_of(snapshot.sitters[speaker].level), len(sheet.entries)
    if not level or not snapshot.reveal:
        return None
    if not (occasion := _occasion(sheet, hands, speaker)):
        return None
    times = [_occasion(sheet, n, speaker) for n in range(hands)]
    remark = _remark(level, occasion, sheet.entries[0].points + times.count(occasion))
    return remark._replace(text="") if times[-1] else remark


def game_remark(snapshot: GinSnapshot) -> Remark | None:
    """Return the opponent's closing remark on a game that was played to its end."""
    speaker = other(snapshot.view.seat)
    level, won = character_of(snapshot.sitters[speaker].level), snapshot.winner == speaker
    if not level or snapshot.winner is None or snapshot.resigned is not None:
        return None
    occasion = Occasion.MY_GAME if won else Occasion.YOUR_GAME
    return _remark(level, occasion, len(snapshot.sheet.entries))
