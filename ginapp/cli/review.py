"""`ginapp review`: the coach's review of a game, from its owner's seat."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision, HandReview, review_hand
from ginapp.coach.gin.summary import Play, summarize
from ginapp.engine.cards import cards_in
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.moves import Knock, Move, move_name, write_move
from ginapp.engine.problems import InvalidInput
from ginapp.store.faults import BadRecord
from ginapp.store.notation.files import read_file
from ginapp.wording import tr
from ginapp.wording.cards import card_names
from ginapp.wording.gin.coach import grade_words, move_words, sentences
from ginapp.wording.gin.skill import error_words, skill_and_luck

DIGITS = 6


def read_gin_file(path: Path) -> Record:
    record = read_file(path)
    if not isinstance(record.game, Game):
        raise InvalidInput(BadRecord.NOT_GIN, path=path)
    return record


def review(record: Record) -> list[HandReview]:
    game = record.game
    return [review_hand(game, number, record.owner) for number in range(len(game.hands))]


def _play_line(play: Play) -> str:
    if play.accuracy is None:
        return tr("no decisions")
    return tr(
        "accuracy {accuracy:.0%} ({right} of {decisions}); inaccuracies {inaccuracies}, "
        "mistakes {mistakes}, blunders {blunders}; error rate {rate}",
        rate=error_words(play.error_rate),
        accuracy=play.accuracy,
        right=play.decisions - play.faults,
        decisions=play.decisions,
        inaccuracies=play.inaccuracies,
        mistakes=play.mistakes,
        blunders=play.blunders,
    )


def _headline(game: Game, fault: Decision) -> str:
    discards = game.hands[fault.hand].positions()[fault.index].table.discards
    made, best = fault.made.move, fault.best.move

    def words(move: Move) -> str:
        text = move_words(move, discards[-1] if discards else None)
        if isinstance(move, Knock) and move_name(made) == move_name(best):
            text += " ({})".format(" / ".join(card_names(cards_in(meld)) for meld in move.melds))
        return text

    return tr(
        "{grade}: {made}. Better: {best}.",
        grade=grade_words(fault.made),
        made=words(made),
        best=words(best),
    )


def _hand_lines(game: Game, hand: HandReview) -> Iterator[str]:
    yield tr(
        "Hand {number}: winning chance {before:.0%} to {after:.0%}",
        number=hand.number + 1,
        before=hand.before,
        after=hand.chances[-1],
    )
    positions = game.hands[hand.number].positions()
    for each in hand.decisions:
        if each.seat == hand.seat and each.grade >= Grade.INACCURACY:
            held = card_names(sorted(cards_in(positions[each.index].held[each.seat])))
            yield "  " + tr("Move {number}, holding {cards}", number=each.index + 1, cards=held)
            yield "    " + _headline(game, each)
            yield from ("    " + sentence for sentence in sentences(each.made.reasons))


def as_text(game: Game, hands: Sequence[HandReview]) -> str:
    summary = summarize(hands)
    lines = [
        tr("You: {play}", play=_play_line(summary.figures.mine)),
        tr("Opponent: {play}", play=_play_line(summary.figures.theirs)),
        *skill_and_luck(summary, hands[0].seat),
    ]
    if summary.costliest:
        lines += ["", tr("Your costliest moves")]
    for each in summary.costliest:
        place = tr("Hand {hand}, move {move}.", hand=each.hand + 1, move=each.index + 1)
        lines.append(f"  {place} {_headline(game, each)}")
    for hand in hands:
        lines += ["", *_hand_lines(game, hand)]
    return "\n".join(lines)


def _play_fields(play: Play) -> dict[str, object]:
    return {
        "accuracy": None if play.accuracy is None else round(play.accuracy, DIGITS),
        "error_rate": None if play.error_rate is None else round(play.error_rate, DIGITS),
        "decisions": play.decisions,
        "inaccuracies": play.inaccuracies,
        "mistakes": play.mistakes,
        "blunders": play.blunders,
        "cost": round(play.cost, DIGITS),
    }


def _decision_fields(decision: Decision, seat: int) -> dict[str, object]:
    return {
        "hand": decision.hand + 1,
        "number": decision.index + 1,
        "mine": decision.seat == seat,
        "kind": decision.topic.value,
        "late": decision.late,
        "move": write_move(decision.made.move),
        "best": write_move(decision.best.move),
        "cost": round(decision.cost, DIGITS),
        "grade": decision.grade.name.lower(),
        "habit": decision.habit and decision.habit.value,
        "why": sentences(decision.made.reasons),
    }


def as_json(hands: Sequence[HandReview]) -> str:
    summary, seat = summarize(hands), hands[0].seat
    figures = summary.figures
    fields = _play_fields(figures.mine) | {
        "opponent": _play_fields(figures.theirs),
        "result": round(figures.result, DIGITS),
        "skill": round(figures.skill, DIGITS),
        "luck": round(figures.luck, DIGITS),
        "deal_luck": round(figures.deals.gain, DIGITS),
        "draw_luck": round(figures.draws.gain, DIGITS),
        "costliest": [_decision_fields(each, seat) for each in summary.costliest],
        "hands": [
            {
                "win_chances": [round(chance, DIGITS) for chance in hand.chances],
                "decisions": [_decision_fields(each, seat) for each in hand.decisions],
            }
            for hand in hands
        ],
        "coach_version": figures.version,
    }
    return json.dumps(fields)
