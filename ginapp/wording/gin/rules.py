"""Rules in words, always from the rules value itself."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ginapp.coach.gin.trained import is_rough
from ginapp.engine.gin.rules import ONE_HAND, PRESETS, Rules
from ginapp.wording import later, tr

_PRESET_TITLES = {
    "classic": later("Classic"),
    "family": later("Family"),
    "modern": later("Modern"),
    "challenge": later("Challenge"),
    "oklahoma": later("Oklahoma"),
    "straight": later("Straight"),
    "hollywood": later("Hollywood"),
    "tedesco": later("Tedesco"),
}
_house_rules: Mapping[str, Rules] = {}


class OptionWords(NamedTuple):
    title: str
    help: str
    values: Mapping[object, str] = {}  # the words for values that aren't numbers


_SWITCH: Mapping[object, str] = {False: later("Off"), True: later("On")}

OPTIONS: Mapping[str, OptionWords] = {
    "target": OptionWords(
        later("Target"), later("The first to this many points wins."), {ONE_HAND: later("One hand")}
    ),
    "knock_limit": OptionWords(
        later("Knock limit"),
        later("The most deadwood that may knock. With 0, only gin ends a hand."),
        {"upcard": later("First upcard")},
    ),
    "ace_upcard": OptionWords(
        later("An ace as upcard"),
        later("What an ace means where the upcard sets the knock limit."),
        {"gin_only": later("Gin only"), "one": later("Limit 1")},
    ),
    "gin_bonus": OptionWords(later("Gin bonus"), later("For knocking with no deadwood.")),
    "undercut_bonus": OptionWords(
        later("Undercut bonus"), later("For a defender who beats the knocker's count.")
    ),
    "big_gin_bonus": OptionWords(
        later("Big gin bonus"),
        later("For melding all eleven cards, in place of the gin bonus."),
        {None: later("No big gin")},
    ),
    "tie_undercuts": OptionWords(
        later("Ties undercut"), later("If off, equal deadwood scores nothing."), _SWITCH
    ),
    "spades_double": OptionWords(
        later("Spades double"), later("A spade as the first upcard doubles the hand."), _SWITCH
    ),
    "round_the_corner": OptionWords(
        later("Round the corner"),
        later("Aces are high or low, K-A-2 is a run, and an unmelded ace counts 15."),
        _SWITCH,
    ),
    "opening_offer": OptionWords(
        later("Opening offer"), later("Each player in turn may take or pass the upcard."), _SWITCH
    ),
    "eleven_card_deal": OptionWords(
        later("Eleven-card deal"),
        later(
            "The non-dealer gets eleven cards and discards first. "
            "If the rules need an upcard, a knock card is turned up, and stays out of play."
        ),
        _SWITCH,
    ),
    "fiftieth_card": OptionWords(
        later("Fiftieth card"),
        later("When the stock is down to two, the last discard may still be taken, to knock."),
        _SWITCH,
    ),
    "next_dealer": OptionWords(
        later("Next dealer"),
        later("Who deals after a hand has been won."),
        {"alternate": later("In turn"), "winner": later("Winner"), "loser": later("Loser")},
    ),
    "hollywood": OptionWords(
        later("Hollywood"), later("Three games are scored at once; two of them win."), _SWITCH
    ),
    "last_game_double": OptionWords(
        later("Third game double"),
        later("Hollywood's third game counts twice in the final score."),
        _SWITCH,
    ),
    "game_bonus": OptionWords(later("Game bonus"), later("Added for the winner at the end.")),
    "box_bonus": OptionWords(later("Box bonus"), later("Added at the end for each hand won.")),
    "gin_boxes": OptionWords(
        later("Extra boxes for gin"), later("Each earns the box bonus once more.")
    ),
    "undercut_boxes": OptionWords(
        later("Extra boxes for an undercut"), later("Each earns the box bonus once more.")
    ),
    "spades_double_boxes": OptionWords(
        later("Spades double the extra boxes"),
        later("A hand that spades double earns its extra boxes twice."),
        _SWITCH,
    ),
    "shutout": OptionWords(
        later("Shutout"),
        later("If the loser won no hand. Double all includes the bonuses."),
        {
            "none": later("Nothing"),
            "bonus": later("+100"),
            "double": later("Double"),
            "double_all": later("Double all"),
        },
    ),
}


def rule_set_names(house_rules: Mapping[str, Rules]) -> dict[str, str]:
    """Return a title for each preset and each saved set of house rules, by its key."""
    return {key: tr(title) for key, title in _PRESET_TITLES.items()} | {n: n for n in house_rules}


def know_house_rules(house_rules: Mapping[str, Rules]) -> None:
    """Register the saved sets of house rules, so that they go by their names from now on."""
    global _house_rules
    _house_rules = house_rules


@lru_cache(maxsize=64)
def _but_for_the_target(known: Rules, rules: Rules) -> bool:
    return known.with_target(rules.target) == rules


def rules_name(rules: Rules) -> str:
    """Return the name of the preset or house rules that these match, ignoring the target."""
    known = {**PRESETS, **_house_rules}
    alike = [key for key in known if _but_for_the_target(known[key], rules)]
    if not alike:
        return tr("House rules")
    return rule_set_names(_house_rules)[min(alike, key=lambda key: known[key] != rules)]


def rules_title(rules: Rules) -> str:
    if rules in (*PRESETS.values(), *_house_rules.values()):
        return rules_name(rules)
    text = later("{rules}, one hand") if rules.one_hand else later("{rules} to {target}")
    return tr(text, rules=rules_name(rules), target=rules.target)


def rules_and_length(rules: Rules) -> str:
    text = later("{rules} · one hand") if rules.one_hand else later("{rules} · game to {target}")
    return tr(text, rules=rules_name(rules), target=rules.target)


def target_words(target: int) -> str:
    """Write a target for a list of choices: `to 100`, or `one hand`."""
    return tr("one hand") if target == ONE_HAND else tr("to {target}", target=target)


def rules_summary(rules: Rules) -> str:
    limit = {"upcard": tr("upcard sets the limit"), 0: tr("gin only"), 10: ""}
    length = later("Three games to {points}") if rules.hollywood else later("Game to {points}")
    parts = [
        tr("One hand, not rated") if rules.one_hand else tr(length, points=rules.target),
        limit.get(rules.knock_limit, tr("knock with {limit}", limit=rules.knock_limit)),
        tr("spades double") * rules.spades_double,
        tr("round the corner") * rules.round_the_corner,
        tr("gin {points}", points=rules.gin_bonus),
        tr("undercut {points}", points=rules.undercut_bonus) * (rules.knock_limit != 0),
        tr("ties undercut") * rules.tie_undercuts,
        tr("big gin {points}", points=rules.big_gin_bonus) * (rules.big_gin_bonus is not None),
        tr("no opening offer") * (not rules.opening_offer and not rules.eleven_card_deal),
        tr("eleven-card deal") * rules.eleven_card_deal,
        tr("fiftieth card") * rules.fiftieth_card,
        tr("third game double") * (rules.hollywood and rules.last_game_double),
        tr("end bonuses") * bool(rules.box_bonus or rules.game_bonus or rules.shutout != "none"),
    ]
    return " · ".join(filter(None, parts))


def rules_twist(rules: Rules) -> str:
    """Say in one sentence which of these rules would most surprise a newcomer."""
    if rules.round_the_corner:
        return tr("Aces are high or low, so K-A-2 is a run, but an unmelded ace counts 15.")
    if rules.hollywood:
        return tr(
            "Your first win scores in one column, your second in two, and the rest in all three."
        )
    if rules.has_knock_card:
        return tr("The non-dealer gets eleven cards. The card under the stock stays out of play.")
    if rules.knock_limit == "upcard":
        return tr("The first face-up card says how much deadwood may knock.")
    if rules.knock_limit == 0:
        return tr("There is no knocking: the first to meld all ten cards wins the hand.")
    if rules.eleven_card_deal:
        return tr("There is no upcard: the non-dealer gets eleven cards, and discards first.")
    if rules.fiftieth_card:
        return tr("When the stock runs out, the last discard may still be taken, to knock.")
    if rules.box_bonus or rules.game_bonus:
        return tr("Bonuses are added to the score when the game ends.")
    if rules.tie_undercuts:
        return tr(
            "An undercut earns {points}, even if the deadwood is equal.",
            points=rules.undercut_bonus,
        )
    return tr("Knock with {limit} deadwood or less.", limit=rules.knock_limit)


def rough_note(rules: Rules) -> str:
    """Return a warning if the coach wasn't trained on rules like these, or else an empty string."""
    note = tr("The coach wasn't trained on rules like these, so its figures are rough.")
    return note * is_rough(rules)
