"""An aid stops a game's rating where the game stands, so it asks first."""

from collections.abc import Callable

from ginapp.controller.events import S
from ginapp.controller.session import Session
from ginapp.engine.logged import G
from ginapp.engine.record import Aid
from ginapp.ui.play.context import Context
from ginapp.ui.widgets.options_dialog import OptionsDialog
from ginapp.wording import later, tr

_AGREE = {
    Aid.HINT: later("Show the hint"),
    Aid.TUTOR: later("Let the coach warn me"),
    Aid.TRACKER: later("Show where the cards are"),
    Aid.UNDO: later("Take it back"),
    Aid.OPEN_HANDS: later("Open hands"),
}


def with_aid(
    context: Context,
    session: Session[G, S],
    aid: Aid,
    then: Callable[[], object],
    declined: Callable[[], object] = lambda: None,
    agree: str = "",
    whole_hand: bool = False,
) -> None:
    """Record that the player uses an aid, such as a hint, and then call `then` to give it.

    If that would make the game unrated or forfeit a win, the player may first be asked to agree.
    """

    def use() -> None:
        if aid is Aid.UNDO or session.use(aid, whole_hand):  # a take-back records itself
            then()

    def turn_off() -> None:
        context.preferences.change(rating=False)
        use()

    settings, game = context.preferences.current, session.snapshot
    forfeits = aid is Aid.OPEN_HANDS and not (game.practice or session.over)
    if not ((session.rated or forfeits) and settings.rating and settings.ask_before_aids):
        use()
        return
    agree = agree or tr(_AGREE[aid])
    options = {agree: use}
    if aid is Aid.OPEN_HANDS:
        title = tr("Play on just for practice?")
        text = tr(
            "Once you know their cards, this game earns no win, trophy or achievement. For your "
            "rating, it ends at the score so far."
        )
    else:
        title, options = (
            tr("Take help in a rated game?"),
            {tr("Never rate my games"): turn_off} | options,
        )
        text = tr(
            "Your games against the computer give you a rating. Once you take help, the rest of "
            "this game won't change it. A win still counts, and so do trophies."
        )
    # A stray Enter must not forfeit a win, or accept a warning that the player didn't ask for.
    default = "" if aid in (Aid.OPEN_HANDS, Aid.TUTOR) else agree
    dialog = OptionsDialog(title, text, options, tr("No help, thanks"), default)
    dialog.cancelled.connect(declined)
    context.central.open_dialog(dialog)
