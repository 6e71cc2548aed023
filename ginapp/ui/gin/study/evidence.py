"""The coach's column of the study: a question's page, the verdict on a move, or what to do next."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.advice import Advice, Choice, Verdict
from ginapp.coach.gin.puzzle_reasons import set_against
from ginapp.controller.gin.analyst import unchecked, verdict_on
from ginapp.controller.gin.exercise import Exercise
from ginapp.controller.gin.study_session import StudySession
from ginapp.engine.cards import PACK, Mask, cards_in
from ginapp.engine.gin.deals import ListedDeal
from ginapp.engine.gin.moves import Knock, Move, move_name
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.forecast import Outcomes
from ginapp.ui.gin.coach.advice_view import ChoiceCard
from ginapp.ui.gin.coach.course_dialog import maxims
from ginapp.ui.gin.coach.marks import Marks, marks_for, words_for
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.gin.study.set_up import set_up_help
from ginapp.ui.play.panel import FairDeal
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Part, column, framed, row, scrolling
from ginapp.wording import later, tr
from ginapp.wording.cards import card_names
from ginapp.wording.gin.coach import chance_footnote, cost_words
from ginapp.wording.gin.course import limit_words, stage_words
from ginapp.wording.gin.exercises import page_of
from ginapp.wording.gin.knock_or_wait import balance, if_playing_on
from ginapp.wording.opponents import sitter_name


def exercise_here(session: StudySession) -> Exercise | None:
    """Return the session's exercise if the position on show is the one that it asks about."""
    exercise = session.exercise
    here = exercise and exercise.question.study.cursor[:2] == session.study.cursor[:2]
    return exercise if here else None


def _tries(session: StudySession) -> list[Verdict]:
    """Return the moves tried as answers in this position, the latest first."""
    tries = reversed(exercise.tries) if (exercise := exercise_here(session)) else ()
    return [each for each in tries if isinstance(each, Verdict)]


def _from_my_side(choice: Choice) -> Choice:
    """Reverse the forecast of an opponent's move, so that "you" still means the player."""
    old = choice.forecast
    return choice._replace(
        forecast=old._replace(outcomes=Outcomes(*old.outcomes[::-1]), points=-old.points)
    )


def _status(advice: Advice | None, belief: Mask) -> str:
    """Return the line above the ranked moves: the opponent's assumed cards, or a busy message."""
    if belief:
        return tr("If they hold {cards}:", cards=card_names(cards_in(belief)))
    return tr("Taking a closer look…") if not advice or unchecked(advice) else ""


def _on_the_tempting(ranking: Ranking, view: View, tempting: Move) -> list[str]:
    """Give the cost of a puzzle's tempting move and, between knock and wait, what decides."""
    best, name = ranking.options[0], move_name(tempting)
    if not (rival := next((c for c in ranking.options if move_name(c.move) == name), None)):
        return []
    why, text = [], later("The tempting move: {move} ({price}).")
    match best.move, rival.move:
        case Knock() as knock, Discard() as wait:
            tips = balance(view, best.forecast, rival.forecast, True)
            why = [*if_playing_on(view, knock, wait), tips]
            text = later("The tempting move: {move} and play on ({price}).")
        case Discard(), Knock():
            why = [balance(view, rival.forecast, best.forecast, False)]
    return [*why, tr(text, move=words_for(rival.move, view.table), price=ranking.price(rival))]


def ranking_in(session: StudySession) -> Ranking | None:
    """Return the coach's ranking of the moves on show, or None if it is hidden or not ready."""
    if not (node := session.decision):
        return None
    study, advice, belief = session.study, session.advice, session.belief
    made = [(each, tr("yours")) for each in _tries(session)[:1]]
    onward = study.node if session.looking_back else study.onward
    real = node.children[0] if study.step(-session.looking_back).in_the_game else None
    for child, tag in (onward, tr("this line")), (real, tr("played")):
        if child and (verdict := verdict_on(child)):
            made.append((verdict, tr("played") if child is real or not study.record else tag))
    judged = () if belief else (c for v, _ in made for c in (v.best, v.made))  # without the belief
    choices = [*(advice.options if advice else ()), *judged]
    if not choices:
        return None
    tags: dict[Move, str] = {}
    for verdict, tag in made:
        tags.setdefault(verdict.made.move, tag)
    exercise, view = exercise_here(session), node.state.view(study.seat)
    if rival := exercise and exercise.question.tempting:
        missed = (each.made.move for each in _tries(session) if not each.right)
        choices = set_against(view, choices, next(missed, rival))
        tags |= {rival: tr("tempting")} if exercise and exercise.tries else {}
    mine = node.state.turn == study.seat
    choices = choices if mine else list(map(_from_my_side, choices))
    who = sitter_name(study.record.sitters[node.state.turn]) if study.record else ""
    ranking = Ranking.of(node.state.table, choices, tags)
    notes = _on_the_tempting(ranking, view, rival) if rival else []
    notes += [chance_footnote(advice, node.state.table.rules)] if advice and mine else []
    return ranking._replace(
        asked=session.picked,
        who=tr("Your last move") if session.looking_back else tr("You") if mine else who,
        why=mine,
        footnote="\n".join(notes),
        status=_status(advice, belief),
    )


def _withheld(session: StudySession) -> list[tuple[Choice, str]]:
    """Return the player's earlier moves in this position, each with a title such as "You tried".

    They are shown while the best move is still hidden.
    """
    played = session.study.node.children[0] if session.at_a_fault else None
    real = [(verdict.made, tr("You played"))] if played and (verdict := verdict_on(played)) else []
    return [*((each.made, tr("You tried")) for each in _tries(session)), *real]


def marks_in(session: StudySession) -> Marks:
    """Return the tags for the cards on the table, without giving away a hidden answer."""
    study, table = session.study, session.study.state.table
    if session.exercise and session.asking and (told := session.exercise.question.told):
        return marks_for(told, table)
    if session.veiled:
        marks = Marks()
        for choice, _ in _withheld(session):
            tried = choice.move != (study.onward and study.node.children[0].move)
            marks |= marks_for(
                choice.move, table, cost_words(choice.cost) if tried else tr("played")
            )
        return marks
    if (ranking := ranking_in(session)) and not session.looking_back:
        return ranking.marks()
    move = study.onward and not study.draft and study.onward.move
    return marks_for(move, table) if isinstance(move, Move) else {}


def words_in(session: StudySession) -> tuple[object, ...]:
    """Return a value that changes whenever the side panel's text needs rebuilding."""
    study, exercise = session.study, session.exercise
    page = session.asking and exercise and page_of(exercise.source)
    worse = session.veiled and _withheld(session)
    return page, worse, session.live, bool(study.draft), study.cursor.hand, _note(session)


def _note(session: StudySession) -> str:
    study = session.study
    if session.veiled:
        return "" if session.asking else tr("There was a better move. Can you find it?")
    if live := session.live:
        if live.game_id:
            return tr("These are your cards in a game that is going on, so advice is a hint.")
        return tr("These are your cards in a hand that allows no hints. Finish it first.")
    if study.draft or study.state.over or session.decision:
        return ""
    if study.record:
        return tr("Their cards are hidden, and with them the verdict on their move.")
    return tr("The coach answers on your own turns.")


def words_beside(
    session: StudySession, allow: Callable[[], None], example: Callable[[], None]
) -> QWidget:
    """Build the side panel shown in place of the ranked moves: a question, a note or help."""
    study, parts = session.study, list[Part]()
    if session.exercise and session.asking:
        page, table = page_of(session.exercise.source), study.state.table
        if table.rules.knock_limit == "upcard" and not study.record:
            parts.append(label(limit_words(table), tone="accent", bold=True, wrap=True))
        parts += [
            label(page.text, wrap=True),
            *[framed(column(maxims(page.maxims), margin=10))] * bool(page.maxims),
        ]
        if session.exercise.answerable and not study.record:
            parts.append(label(stage_words(study.state.view(study.seat)), tone="muted", wrap=True))
    if note := _note(session):
        parts.append(label(note, tone="plain" if session.veiled else "muted", wrap=True))
    for choice, title in _withheld(session) if session.veiled else ():
        parts.append(card := ChoiceCard(lambda _: None))
        card.show_choice(
            choice._replace(reasons=()), study.state.table, title
        )  # the reasons would give the best move away
    if session.live and session.live.game_id:
        parts.append(row(Button(tr("Show the hint"), allow), STRETCH))
    elif study.draft and not session.live:
        parts.append(set_up_help(example))
    return scrolling(column(*parts, STRETCH, *_fair_deal(session)))


def _fair_deal(session: StudySession) -> list[QWidget | QLayout]:
    if not (record := session.study.record) or session.veiled:
        return []
    deal, fair = record.game.deals[session.study.cursor.hand], FairDeal()
    # No hand from a real table lists the last cards of its stock.
    by_both = isinstance(deal, ListedDeal) and len(deal.cards) == len(PACK)
    fair.show_deal(deal.fingerprint, deal.code, by_both)
    return [fair]
