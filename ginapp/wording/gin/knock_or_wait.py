"""Sentences that weigh a knock against playing on."""

from ginapp.coach.gin.reasons import Fact
from ginapp.coach.gin.trainers.knocking import HIGH_THROW, LOW_THROW, Knocking, their_throws
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.engine.cards import cards_in
from ginapp.engine.gin.melds import card_value
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.players.gin.forecast import Forecast
from ginapp.wording import later, tr
from ginapp.wording.gin.coach import chance_words, filled, sentence

_OFTEN = 0.2  # a chance
_FAIR_GAIN = 12  # points
_FEW_TURNS, _MANY_TURNS = 5, 9


def _tie_rule(view: View) -> str:
    if view.table.rules.tie_undercuts:
        return tr("They undercut you with less, or with a tie.")
    return tr("They undercut you only with less: a tie scores nothing.")


def stakes(view: View) -> str:
    """State the bonuses and the rule for ties."""
    rules = view.table.rules
    bonuses = tr(
        "Gin earns a bonus of {gin}, and an undercut a bonus of {undercut}.",
        gin=rules.gin_bonus,
        undercut=rules.undercut_bonus,
    )
    return " ".join(
        [bonuses, _tie_rule(view), *[tr("This hand counts double.")] * view.table.doubled]
    )


def knock_words(task: Knocking) -> str:
    assert isinstance(task.knock.move, Knock)
    text = later("You can throw the {card} and knock with {deadwood}.")
    return filled(text, {"card": task.knock.move.card, "deadwood": task.my_count})


def _for_knocking(wait: Forecast) -> str:
    ends = wait.outcomes
    if ends.no_score >= _OFTEN:
        return later(
            "The short stock tips it. If you wait, nobody scores {void} of the time, and you go "
            "gin only {gin} of the time. A knock wins {safe} of hands now."
        )
    if ends.loss >= max(_OFTEN, ends.gin):
        return later(
            "Time tips it: they are too near going out for you to wait. Playing on loses {loss} of "
            "hands, and ends in gin only {gin} of the time. A knock wins {safe} of hands now."
        )
    return later(
        "The gain now tips it: a knock wins {safe} of hands and averages {points} points, which "
        "shrink as they meld more. Waiting ends in gin {gin} of the time, too seldom for the bonus "
        "of {bonus} to make up for that, and for losing {loss} of hands."
    )


def _for_waiting(knock: Forecast, wait: Forecast) -> str:
    if knock.outcomes.undercut_by_them >= _OFTEN:
        return later(
            "The risk tips it: a knock is undercut {undercut} of the time, and earns no bonus when "
            "it wins. Playing on loses {loss} of hands, but in {big} it is you who earns a bonus, "
            "by gin or an undercut."
        )
    if knock.points < _FAIR_GAIN or wait.outcomes.loss >= _OFTEN:
        return later(
            "The bonus tips it. A knock wins {safe} of hands, but averages only {points} points. "
            "Waiting ends in gin {gin} of the time, for a bonus of {bonus} and all their "
            "deadwood, which more than pays for losing {loss} of hands."
        )
    return later(
        "Time tips it. A knock is safe, but waiting is fairly safe too: they are quick enough to "
        "beat you in only {loss} of hands. That leaves you enough draws to go gin {gin} of the "
        "time, for a bonus of {bonus} and all their deadwood."
    )


def balance(view: View, knock: Forecast, wait: Forecast, to_knock: bool) -> str:
    """Say what makes a knock better than playing on (if `to_knock`), or worse."""
    text = _for_knocking(wait) if to_knock else _for_waiting(knock, wait)
    if (knock.points > wait.points) != to_knock:
        text = later(
            "The score tips it: you need {mine} for game, and they need {theirs}. A knock wins "
            "{safe} of hands. Playing on wins {win}, with gin in {gin}."
        )
    ends, (mine, theirs) = wait.outcomes, needs(view)
    chances = {
        "safe": knock.outcomes.win,
        "undercut": knock.outcomes.undercut_by_them,
        "gin": ends.gin,
        "big": ends.gin + ends.undercut,
        "win": ends.win,
        "loss": ends.loss,
        "void": ends.no_score,
    }
    return tr(
        text,
        **{name: chance_words(chance) for name, chance in chances.items()},
        points=round(knock.points),
        bonus=view.table.rules.gin_bonus,
        mine=mine,
        theirs=theirs,
    )


def at_this_score(task: Knocking) -> list[str]:
    """Say how the score bears on the choice, if it favours the better move."""
    view = task.drill.view()
    (mine, theirs), (_, their_count, _) = needs(view), task.their_counts
    gain = their_count - task.my_count
    if task.should_knock and mine <= gain:
        return [tr("You need only {mine} for game, which a knock usually brings.", mine=mine)]
    if task.should_knock and theirs <= WITHIN_REACH:
        return [tr("They need only {theirs}, so a lost hand may lose the game.", theirs=theirs)]
    if not task.should_knock and gain < mine <= their_count + view.table.rules.gin_bonus:
        return [tr("You need {mine} for game: gin usually brings that, a knock not.", mine=mine)]
    return []


def _clues(view: View) -> str:
    """Say what the opponent's turns, takes and last discards suggest about their deadwood."""
    thrown, taken = their_throws(view), cards_in(view.table.known[other(view.seat)])
    turns, last = later("They have had {turns} turns."), thrown[-2:]
    if len(thrown) <= _FEW_TURNS:
        turns = later("They have had only {turns} turns, and most hands still count high by then.")
    elif len(thrown) >= _MANY_TURNS:
        turns = later("They have had {turns} turns, time enough for two or three melds.")
    took = later("They took the {taken:and}, and a take usually makes a meld.")
    clues, lowest = [turns, *[took] * bool(taken)], min(last, key=card_value)
    if card_value(lowest) >= HIGH_THROW:
        clues.append(later("They are still throwing high, the {last:and}, so more may be left."))
    elif card_value(lowest) <= LOW_THROW:
        clues.append(
            later("They threw as low as the {lowest}, so they may have no high loose card left.")
        )
    facts: dict[str, Fact] = {"turns": len(thrown), "taken": taken, "last": last, "lowest": lowest}
    return " ".join(filled(clue, facts) for clue in clues)


def knocking_words(task: Knocking) -> list[str]:
    """Give the clues to the opponent's deadwood, its likely range, and how a knock ends."""
    (low, _, high), ends = task.their_counts, task.knock.forecast.outcomes
    counts = later(
        "After lay-offs, a quarter of their likely hands count {low} or less, and a quarter "
        "{high} or more. You count {mine}."
    )
    text = later("So a knock wins {win}, and is undercut {loss}.")
    if ends.no_score >= 0.005:
        text = later("So a knock wins {win}, ties for no score {tie}, and is undercut {loss}.")
    chances = {"win": ends.win, "tie": ends.no_score, "loss": ends.loss}
    return [
        _clues(task.drill.view()),
        tr(counts, low=low, high=high, mine=task.my_count),
        tr(text, **{name: chance_words(chance) for name, chance in chances.items()}),
    ]


def waiting_words(task: Knocking) -> list[str]:
    """Say why playing on is with this card, and list all the ways in which the hand then ends."""
    ends = task.wait.forecast.outcomes
    ways = {
        later("you go gin {chance}"): ends.gin,
        later("you undercut them {chance}"): ends.undercut,
        later("you win by a later knock {chance}"): ends.knock,
        later("you lose {chance}"): ends.loss,
        later("nobody scores {chance}"): ends.no_score,
    }
    told = (tr(way, chance=chance_words(c)) for way, c in ways.items() if c >= 0.005)
    return [
        *([sentence(task.which_card)] if task.which_card else []),
        tr("How the hand then ends: {ways}.", ways=", ".join(told)),
    ]
