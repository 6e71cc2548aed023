"""Sentences that weigh a knock against playing on."""

from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.reasons import Fact
from ginapp.coach.gin.trainers.knocking import HIGH_THROW, LOW_THROW, Knocking, their_throws
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.engine.cards import cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, card_value, deadwood_after_discard, meld_order
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.forecast import Forecast
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name, card_names
from ginapp.wording.gin.coach import chance_words, filled, sentence

_OFTEN = 0.2  # a chance
_FAIR_GAIN, _THEIR_DEADWOOD = 12, 20  # points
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
            "Time tips it. The cards that you need may come late, or be in their hand, so playing "
            "on ends in gin only {gin} of the time, and loses {loss} of hands. A knock wins {safe} "
            "of hands now."
        )
    return later(
        "The gain now tips it: a knock wins {safe} of hands and averages {points} points, which "
        "shrink as they meld more. Waiting ends in gin {gin} of the time, too seldom for the bonus "
        "of {bonus} to make up for that, and for losing {loss} of hands."
    )


def _for_waiting(knock: Forecast, wait: Forecast) -> str:
    if knock.outcomes.undercut_by_them >= max(_OFTEN, wait.outcomes.gin, wait.outcomes.loss):
        return later(
            "The risk tips it: a knock is undercut {undercut} of the time, and an undercut costs "
            "you a bonus. Playing on loses {loss} of hands, and wins {win}, with a bonus for "
            "gin or an undercut in {big}."
        )
    if wait.outcomes.gin < _OFTEN:
        return later(
            "A knock gains too little: it wins {safe} of hands, and averages only {points} points. "
            "Playing on wins {win} of hands, with a bonus for gin or an undercut in {big}, and "
            "loses {loss}."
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


def _for_the_game(view: View, knock: Forecast, wait: Forecast) -> str | None:
    """Say how the score calls for playing on, if either player is near the target."""
    (mine, theirs), table = needs(view), view.table
    times, risk = 1 + table.doubled, knock.outcomes.undercut_by_them
    if theirs <= times * table.rules.undercut_bonus and risk >= wait.outcomes.loss:
        return later(
            "The score tips it: they need only {theirs}, so an undercut loses you the game. A "
            "knock is undercut {undercut} of the time, while playing on loses {loss} of hands, and "
            "ends in gin in {gin}."
        )
    if wait.outcomes.gin < _OFTEN or knock.points >= mine:
        return None
    if mine <= times * (table.rules.gin_bonus + _THEIR_DEADWOOD):
        return later(
            "The score tips it: you need {mine}, and a knock averages only {points}. Playing on "
            "loses {loss} of hands, but ends in gin in {gin}, and with its bonus of {bonus} and "
            "their deadwood that may be the game."
        )
    if theirs <= WITHIN_REACH:
        return later(
            "The score tips it: you need {mine} and they only {theirs}, so you can't afford many "
            "more hands, and a knock averages only {points}. Playing on loses {loss} of hands, but "
            "ends in gin in {gin}, for a bonus of {bonus} and all their deadwood."
        )
    return None


def balance(view: View, knock: Forecast, wait: Forecast, to_knock: bool) -> str:
    """Say what makes a knock better than playing on (if `to_knock`), or worse."""
    text = _for_knocking(wait) if to_knock else _for_waiting(knock, wait)
    if (knock.points > wait.points) != to_knock:
        text = later(
            "The score tips it: you need {mine} for game, and they need {theirs}. A knock wins "
            "{safe} of hands. Playing on wins {win}, with gin in {gin}."
        )
    if not (to_knock or view.table.rules.one_hand):
        text = _for_the_game(view, knock, wait) or text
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
        bonus=view.table.rules.gin_bonus * (1 + view.table.doubled),
        mine=mine,
        theirs=theirs,
    )


def if_playing_on(view: View, knock: Knock, wait: Discard) -> list[str]:
    """Say why playing on would keep the card that the knock throws, if it would."""
    if knock.card == wait.card:
        return []
    text = later("To play on, you would do best to keep the {card}, and count {deadwood}.")
    if taken := cards_in(Deductions(view, {}).collected(knock.card)):
        text = later(
            "To play on, you would do best to keep the {card}, as they took the {taken:and}, and "
            "so count {deadwood}."
        )
    deadwood = view.discards()[wait.card]
    return [filled(text, {"card": knock.card, "taken": taken, "deadwood": deadwood})]


def at_this_score(task: Knocking) -> list[str]:
    """Say how the score bears on a right knock, if it does."""
    view = task.drill.view()
    (mine, theirs), gain = needs(view), task.their_count - task.my_count
    if task.should_knock and mine <= gain:
        return [tr("You need only {mine} for game, which a knock usually brings.", mine=mine)]
    if task.should_knock and theirs <= WITHIN_REACH:
        return [tr("They need only {theirs}, so a lost hand may lose the game.", theirs=theirs)]
    return []


def _clues(view: View) -> str:
    """Say what the opponent's turns, takes and last discards suggest about their deadwood."""
    thrown, seen = their_throws(view), Deductions(view, {})
    taken = [card for card in cards_in(seen.taken) if seen.ways(card)]
    stuck = cards_in(seen.taken & ~mask_of(taken))
    turns, last = later("They have had {turns} turns."), thrown[-2:]
    if len(thrown) <= _FEW_TURNS:
        turns = later("They have had only {turns} turns, and most hands still count high by then.")
    elif len(thrown) >= _MANY_TURNS:
        turns = later("They have had {turns} turns, time enough for two or three melds.")
    took = later("They took the {taken:and}, and a take usually makes a meld.")
    clues, lowest = [turns, *[took] * bool(taken)], min(last, key=card_value)
    if stuck:
        clues.append(later("They hold the {stuck:and}, which they can't meld any more."))
    elif not taken:
        clues.append(later("They hold no card from the discards, a sign of a slow hand."))
    if card_value(lowest) >= HIGH_THROW and min(map(card_value, thrown)) > LOW_THROW:
        clues.append(later("They are still throwing high, the {last:and}, so more may be left."))
    elif card_value(lowest) <= LOW_THROW:
        clues.append(
            later("They threw as low as the {lowest}, so they may have no high loose card left.")
        )
    facts: dict[str, Fact] = {"turns": len(thrown), "last": last, "lowest": lowest}
    facts |= {"taken": taken, "stuck": stuck}
    return " ".join(filled(clue, facts) for clue in clues)


def knocking_words(task: Knocking) -> list[str]:
    """Give the clues to the opponent's deadwood, its likely size, and how a knock ends."""
    ends = task.knock.forecast.outcomes
    counts = later("After lay-offs their typical hand counts {theirs}, and you count {mine}.")
    text = later("So a knock wins {win}, and is undercut {loss}.")
    if ends.no_score >= 0.005:
        text = later("So a knock wins {win}, ties for no score {tie}, and is undercut {loss}.")
    chances = {"win": ends.win, "tie": ends.no_score, "loss": ends.loss}
    return [
        _clues(task.drill.view()),
        tr(counts, theirs=task.their_count, mine=task.my_count),
        tr(text, **{name: chance_words(chance) for name, chance in chances.items()}),
    ]


def _on_gin(task: Knocking) -> list[str]:
    """Say that no draw gives gin, or how the melds would be regrouped for one that does."""
    assert isinstance(task.wait.move, Discard)
    view = task.drill.view()
    live = [card for card in task.gin_cards if card.bit & view.unseen]
    held, wrap = view.held ^ task.wait.move.card.bit, view.table.wrap
    for card in live:
        left = deadwood_after_discard(held | card.bit, held, wrap)
        melds = best_arrangement(held ^ card.bit ^ min(left, key=left.__getitem__).bit, wrap).melds
        if any(all(old & ~new for new in melds) for old in best_arrangement(held, wrap).melds):
            groups = ", ".join(card_names(meld_order(each)) for each in melds)
            text = later("With the {card} you would regroup your melds: {groups}.")
            return [tr(text, card=card_name(card), groups=groups)]
    return [] if live else [tr("No single draw would give you gin.")]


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
        *_on_gin(task),
        tr("How the hand then ends: {ways}.", ways=", ".join(told)),
    ]
