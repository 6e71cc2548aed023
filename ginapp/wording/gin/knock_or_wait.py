"""Sentences that weigh a knock against playing on."""

from ginapp.coach.gin.reasons import Fact
from ginapp.coach.gin.trainers.knocking import REAL_RISK, Knocking
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.engine.cards import cards_in
from ginapp.engine.gin.melds import card_value
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.forecast import Forecast
from ginapp.wording import later, tr
from ginapp.wording.gin.coach import chance_words, filled

_OFTEN, _WORTH_SAYING = 0.2, 0.05  # chances
_FAIR_GAIN, _HIGH_CARD, _LOW_CARD = 12, 9, 5  # points
_FEW_LOOSE = 4  # cards


def tie_rule(view: View) -> str:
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
        [bonuses, tie_rule(view), *[tr("This hand counts double.")] * view.table.doubled]
    )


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
    if knock.outcomes.undercut_by_them >= REAL_RISK:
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
    (mine, theirs), gain = needs(view), task.their_count - task.my_count
    if task.should_knock and mine <= gain:
        return [tr("You need only {mine} for game, which a knock usually brings.", mine=mine)]
    if task.should_knock and theirs <= WITHIN_REACH:
        return [tr("They need only {theirs}, so a lost hand may lose the game.", theirs=theirs)]
    if not task.should_knock and gain < mine <= task.their_count + view.table.rules.gin_bonus:
        return [tr("You need {mine} for game: gin usually brings that, a knock not.", mine=mine)]
    return []


def their_count_words(task: Knocking) -> list[str]:
    """Give the opponent's likely deadwood, after those clues in their play that point to it."""
    view = task.drill.view()
    them = other(view.seat)
    thrown = [
        s.face_up for s in view.table.history if s.seat == them and isinstance(s.move, Discard)
    ]
    taken, last = cards_in(view.table.known[them]), thrown[-2:]
    took = later("In {turns} turns they took the {taken:and}; a take usually makes a meld.")
    clues = [took if taken else later("In {turns} turns they kept none of your discards.")]
    if min(map(card_value, last)) >= _HIGH_CARD and task.undercut < _OFTEN:
        clues.append(
            later(
                "They last threw the {last:and}. A player who is still shedding high cards often "
                "has more of them, which points to a high count."
            )
        )
    elif card_value(last[-1]) <= _LOW_CARD and task.undercut >= REAL_RISK:
        clues.append(
            later(
                "They last threw the {latest}. A player who throws so low often has no high loose "
                "card left, which points to a low count."
            )
        )
    facts: dict[str, Fact] = {
        "turns": len(thrown),
        "taken": taken,
        "last": last,
        "latest": last[-1],
    }
    count = later("Their hand typically counts {theirs} after lay-offs, against your {mine}.")
    return [
        " ".join(filled(clue, facts) for clue in clues),
        tr(count, theirs=task.their_count, mine=task.my_count),
    ]


def waiting_words(task: Knocking) -> list[str]:
    """List the ways in which the hand ends if the player goes on, and explain their gins."""
    ends = task.wait.forecast.outcomes
    ways = {
        later("you go gin ({chance})"): ends.gin,
        later("you win by a later knock ({chance})"): ends.knock,
        later("you undercut them ({chance})"): ends.undercut,
        later("they go gin ({chance})"): ends.their_gin,
        later("they win by a knock or an undercut ({chance})"): ends.loss - ends.their_gin,
        later("nobody scores ({chance})"): ends.no_score,
    }
    told = (tr(way, chance=chance_words(c)) for way, c in ways.items() if c >= _WORTH_SAYING)
    lines = [tr("How the hand mostly ends: {ways}.", ways=", ".join(told))]
    near = task.their_loose <= _FEW_LOOSE and task.their_count > task.my_count
    if near and ends.their_gin > max(task.undercut, 2 * _WORTH_SAYING):
        text = later(
            "They can be near gin and yet not under your count: they typically have only {loose} "
            "of their ten cards outside melds, and a draw or two may meld the rest."
        )
        lines.append(tr(text, loose=task.their_loose))
    return lines
