"""Confirms a candidate's answer, by the critic and by two play-outs, and rates it."""

from math import log2
from random import Random
from statistics import fmean

import msgspec
from lures import deciding_reason, wrong_moves
from search import MARGIN

from ginapp.coach.gin.play_out import Estimate, PlayOut, play_out
from ginapp.coach.gin.pricing import Appraisal, appraise
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.engine.gin.moves import Move, move_name
from ginapp.players.gin.levels import LADDER, player_for

MARGIN_CHECKED = 0.016  # the least error of any other move, once the critic has checked it
CHECKED = 3  # of the next best moves
IN_DOUBT = 0.025  # a move with a smaller error is checked, and played out beside the tempting one
ROUND, MOST_DEALS = 100, 600
# A lead stands at this size, and with this many standard errors above the floor. The floor and
# the errors allow for the luck of being looked at after each round, and picked from many.
LEAST_LEAD, FLOOR, ERRORS = 0.015, 0.004, 2.5
ERRORS_AT_ONCE = 3.2  # over the tempting move, after one round only
LONG, LONG_ERRORS = 500, 2  # deals of the last play-out, which is looked at only once
TRIES = 2  # by each of the weaker levels
_NATURAL = Answer.TAKE, Answer.KNOCK, Answer.SHED


def checked(puzzle: Puzzle) -> Appraisal | None:
    """Return the coach's checked prices, if they leave one right move and a visible reason."""
    appraisal, tempting = appraise(puzzle.view), puzzle.move(puzzle.tempting)
    if move_name(appraisal.best) != puzzle.best:
        return None
    wrong = wrong_moves(appraisal)
    near = [move for move in wrong[:CHECKED] if appraisal.error(move) < IN_DOUBT]
    appraisal = appraisal.with_faults_checked(near)
    clear = min(map(appraisal.error, wrong)) >= MARGIN_CHECKED
    explained = puzzle.lesson or deciding_reason(appraisal, tempting, puzzle.habit)
    return appraisal if clear and explained else None


def _rivals(appraisal: Appraisal, tempting: Move) -> list[Move]:
    return [m for m in wrong_moves(appraisal) if m == tempting or appraisal.error(m) < IN_DOUBT]


def _played_out(appraisal: Appraisal, tempting: Move, seed: int) -> tuple[float, int] | None:
    """Return the best move's least lead and the deals played, or None unless every lead stands."""
    best, rivals, scale = appraisal.best, _rivals(appraisal, tempting), appraisal.to_even_score
    outs = {rival: PlayOut((best, rival)) for rival in rivals}
    leads: dict[Move, Estimate] = {}
    for deals in range(ROUND, MOST_DEALS + 1, ROUND):
        played = play_out(appraisal.view, [best, *rivals], ROUND, seed + deals)
        for place, rival in enumerate(rivals, 1):
            outs[rival] = outs[rival].with_deals([(deal[0], deal[place]) for deal in played])
            leads[rival] = Estimate(*(scale * x for x in outs[rival].lead(best, rival).chance))
        errors = ERRORS_AT_ONCE if deals == ROUND else ERRORS
        rivals = [r for r in rivals if not _stands(leads[r], errors if r == tempting else ERRORS)]
        if not rivals:
            return round(min(lead.mean for lead in leads.values()), 3), deals
        if any(_hopeless(leads[rival], deals) for rival in rivals):
            break
    return None


def _stands(lead: Estimate, errors: float = ERRORS) -> bool:
    return lead.mean >= max(LEAST_LEAD, FLOOR + errors * lead.error)


def _hopeless(lead: Estimate, deals: int) -> bool:
    """Whether a lead of this size would not stand even after the most deals."""
    return not _stands(Estimate(lead.mean, lead.error * (deals / MOST_DEALS) ** 0.5))


def played_at_length(puzzle: Puzzle, appraisal: Appraisal) -> Puzzle | None:
    """Play the answer out over fresh deals. Return the puzzle with them added, if it stands."""
    best, rivals = appraisal.best, _rivals(appraisal, puzzle.move(puzzle.tempting))
    moves, seed = (best, *rivals), Random(f"long {puzzle.key}").getrandbits(32)
    played = PlayOut(moves).with_deals(play_out(puzzle.view, moves, LONG, seed))
    leads = [played.lead(best, rival).chance for rival in rivals]
    least = appraisal.to_even_score * min(each.mean for each in leads)
    lead = round(fmean([puzzle.lead, least], [puzzle.deals, LONG]), 3)
    if lead < LEAST_LEAD or any(each.mean < LONG_ERRORS * each.error for each in leads):
        return None
    return msgspec.structs.replace(puzzle, lead=lead, deals=puzzle.deals + LONG)


def _difficulty(appraisal: Appraisal, answer: Answer, lead: float, plain: bool) -> int:
    """Rate a puzzle: harder if weaker levels miss it, counting misleads, or the call is close."""
    view, misled = appraisal.view, answer not in _NATURAL
    players = [player_for(level, seed) for level in LADDER[:-1] for seed in range(TRIES)]
    wrong = set(map(move_name, wrong_moves(appraisal)))
    missed = fmean(move_name(player.move(view)) in wrong for player in players)
    nearness = min(max(log2(MARGIN / lead), -2), 0)
    return int(round(1200 + 400 * missed + 150 * misled + 120 * nearness - 200 * plain, -1))


def confirmed(puzzle: Puzzle, plain: bool) -> Puzzle | None:
    """Return the puzzle with its lead and difficulty, and with as many of its steps as stand."""
    if not (appraisal := checked(puzzle)):
        return None
    tempting = appraisal.listed(puzzle.move(puzzle.tempting))
    if not (result := _played_out(appraisal, tempting, Random(puzzle.key).getrandbits(32))):
        return None
    lead, deals = result
    sifted = msgspec.structs.replace(puzzle, lead=lead, deals=deals)
    if not (sound := played_at_length(sifted, appraisal)):
        return None
    then = puzzle.then and confirmed(puzzle.then, plain)
    difficulty = _difficulty(appraisal, puzzle.answer, sound.lead, plain)
    if then:
        difficulty = max(difficulty, then.difficulty) + 100
    return msgspec.structs.replace(sound, difficulty=difficulty, then=then)
