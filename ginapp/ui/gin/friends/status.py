"""How the friend and the hand stand, in a few words each."""

from ginapp.controller.gin.friend.game_script import Stage
from ginapp.ui.gin.friends.visit import Visit
from ginapp.wording import later, tr


def friend_status(visit: Visit) -> str:
    meeting = visit.meeting
    if not (meeting and visit.trying):
        text = later("No connection to {name}")
    elif not meeting.present:
        text = later("{name} is gone")
    elif meeting.game.offer:
        text = later("{name} invites you to a game")
    elif not meeting.at_table:
        text = later("{name} is away from the table")
    elif meeting.game.deciding == 1 - meeting.friend.seat:
        text = later("{name} is thinking…")
    elif meeting.game.stage is Stage.BETWEEN_HANDS and meeting.game.is_ready(
        1 - meeting.friend.seat
    ):
        text = later("{name} is ready for the next hand")
    else:
        text = later("{name} is here")
    return tr(text, name=visit.name)


def awaits_me(visit: Visit) -> bool:
    if not (meeting := visit.meeting) or meeting.fault:
        return False
    game, me = meeting.game, meeting.friend.seat
    dealing = game.stage is Stage.BETWEEN_HANDS and game.is_ready(1 - me) and not game.is_ready(me)
    return game.deciding == me or bool(game.offer) or dealing
