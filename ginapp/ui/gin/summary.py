"""A game of gin in a few words."""

from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.table import other
from ginapp.engine.record import Sitter, all_people
from ginapp.store.friends import GameSoFar
from ginapp.store.settings import FRIEND
from ginapp.ui.launch.summary import Summary, progress_words
from ginapp.ui.play.context import Context
from ginapp.wording import later, tr
from ginapp.wording.gin.play import my_name, points_of
from ginapp.wording.gin.rules import rules_title
from ginapp.wording.opponents import sitter_name, sitter_title


def summary_of(session: GinSession) -> Summary:
    snapshot, me = session.snapshot, session.owner
    sheet, rival = snapshot.sheet, snapshot.sitters[other(me)]
    standing = tr(
        "{me} {mine}, {name} {theirs}",
        me=my_name(snapshot.sitters, me) if all_people(snapshot.sitters) else tr("You"),
        mine=points_of(sheet, me),
        name=sitter_name(rival),
        theirs=points_of(sheet, other(me)),
    )
    detail = progress_words(session, rules_title(sheet.rules))
    return Summary(standing, detail, [(rival.level, sitter_name(rival))])


def summary_elsewhere(name: str, game: GameSoFar) -> Summary:
    from ginapp.wording.gin.friends import waits_for  # imported late, to keep start-up fast

    name = name or tr("Your friend")
    scores = tr("You {mine}, {name} {theirs}", mine=game.mine, name=name, theirs=game.theirs)
    text = later("{waiting} · hand {number} · on two computers")
    return Summary(
        scores, tr(text, waiting=waits_for(game, name), number=game.hand), [(None, name)]
    )


def next_game(context: Context) -> Summary:
    settings = context.preferences.current
    level = settings.opponent
    title = tr("A friend") if level == FRIEND else sitter_title(Sitter(level=level))
    return Summary(title, rules_title(settings.rules), [(level, "")])
