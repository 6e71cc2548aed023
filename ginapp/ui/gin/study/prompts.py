"""What the study's table says, and the buttons and keys that go with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.grades import Grade
from ginapp.controller.gin.analyst import faults_in
from ginapp.controller.gin.exercise import Exercise
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.sources import Faults, Lesson, Stage
from ginapp.controller.gin.study import Cursor, Study
from ginapp.controller.gin.study_session import StudySession
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass
from ginapp.engine.gin.one_sided import HiddenKnock, OneSided, Play
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.study.table import StudyTable
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER, ESCAPE
from ginapp.wording import later, tr
from ginapp.wording.cards import card_names
from ginapp.wording.gin.coach import grade_words
from ginapp.wording.gin.exercises import page_of
from ginapp.wording.gin.play import opponent_name
from ginapp.wording.gin.study import gain_words, set_up_words, turn_words


class Controls(Protocol):
    """The actions that a study's prompt buttons call, as the study's activity provides them."""

    session: StudySession
    table: StudyTable

    def do(self, change: Callable[[Study], Study]) -> None: ...
    def attempt(self, action: Callable[[], object]) -> bool: ...
    def leave(self) -> None: ...
    def carry_on(self) -> None: ...
    def more_puzzles(self) -> None: ...
    def watch(self) -> None: ...
    def toggle_hidden(self) -> None: ...


def _own_moves(on: Controls) -> Prompt:
    """Return the usual prompt for my turn, but with no default move on Enter."""
    usual = on.table.usual_prompt()
    actions = [replace(each, primary=False) for each in usual.actions if each.key != ENTER]
    return replace(usual, actions=actions, keys={})


def _their_moves(on: Controls) -> list[Action]:
    state, table = on.session.study.state, on.session.study.state.table
    hidden = isinstance(state, OneSided) and table.phase is Phase.DISCARD and not state.knock
    offered: dict[Play, tuple[str, bool]] = {
        Pass(): (tr("Pass"), table.phase is Phase.OFFER),
        Draw(): (tr("Draw"), table.phase is Phase.DRAW),
        Take(): (tr("Take {card}", card=card_names(table.discards[-1:])), table.may_take),
        HiddenKnock(): (tr("Knock"), hidden),
        HiddenKnock(True): (tr("Big gin"), hidden and table.rules.big_gin_bonus is not None),
    }
    return [
        Action(text, "", partial(on.do, partial(_playing, move)))
        for move, (text, possible) in offered.items()
        if possible
    ]


def _playing(move: Play, study: Study) -> Study:
    return study.play(move)


def _onward(on: Controls) -> list[Action]:
    """Return the buttons that step forward through a study.

    Enter plays a selected move only if the coach finds that move sound.
    """
    session, study = on.session, on.session.study
    state, go = study.state, partial(on.attempt, session.play_on)
    text = tr("Best move") if state.turn == study.seat else tr("Let them play")
    if session.picked:
        options = session.advice.options if session.advice else ()
        sound = any(c.move == session.picked and c.grade < Grade.INACCURACY for c in options)
        text = words_for(session.picked, state.table)
        return [Action(text, ENTER if sound else "", go, sound)]
    if state.over and (fork := study.fork) is not None:
        text, go = tr("Back"), partial(on.attempt, lambda: session.change(study.go_along(fork)))
    elif study.in_the_game or state.over or (study.entering and _knocked(study)):
        action = Action(tr("Next slip"), "N", partial(on.do, _to_next_fault), True, repeats=True)
        untried = session.at_a_fault and len(study.node.children) == 1
        better = [Action(tr("Play the best"), "", go)] * untried
        return [*better, action] if faults_in(study) else []
    elif study.entering or session.live:
        return []
    elif _knocked(study):
        text = tr("Deal them at random")
    return [Action(text, ENTER, go, True, repeats=True)]


def _to_next_fault(study: Study) -> Study:
    faults, here = [at for at, _ in faults_in(study)], (study.cursor.hand, len(study.cursor.path))
    later = [each for each in faults if (each.hand, len(each.path)) > here]
    return study.go_to((later or faults)[0]) if faults else study


def _knocked(study: Study) -> bool:
    return isinstance(study.state, OneSided) and study.state.knock is not None


def _line(on: Controls) -> str:
    session, study = on.session, on.session.study
    move, table = study.onward and study.onward.move, study.state.table
    outcome = study.state.outcome if study.fork is not None else None
    if outcome and study.record and (real := study.record.game.hands[study.cursor.hand].outcome):
        line, game = (gain_words(each, study.seat) for each in (outcome, real))
        return tr("This line: {line}. The game: {game}", line=line, game=game)
    if not study.record or not isinstance(move, Move):
        return turn_words(study)[0]
    mine = study.state.turn == study.seat
    face_down = session.hidden and not mine and isinstance(move, Knock | BigGin)
    words = tr("Knock") if face_down else words_for(move, table)
    text = later("You played: {move}") if mine else later("{name} played: {move}")
    if not (study.in_the_game and study.onward is study.node.children[0]):
        text = later("In this line: {move}")
    return tr(text, move=words, name=opponent_name(on.table.tableau.seen))


def _exploring(on: Controls) -> Prompt:
    session, study = on.session, on.session.study
    if session.veiled:
        again = Action(tr("Try again"), "R", session.try_again, True)
        actions = [Action(tr("Show the answer"), "H", session.show_answer), again]
        card = on.table.tableau.selected  # Enter throws it, as an answer
        return Prompt(_line(on), [*actions], keys={} if card else {ENTER: again.do})
    moves = _own_moves(on).actions if on.table.tableau.to_play() else []
    if study.state.turn != study.seat and not (study.in_the_game or study.state.over):
        moves = _their_moves(on)
    if study.record or not on.table.field.isHidden():  # P plays from here, and letters are typed
        moves = [replace(a, key="") if a.key == "P" or not study.record else a for a in moves]
    onward = _onward(on)
    enter = next((each.do for each in onward if each.primary), lambda: None)
    return Prompt(_line(on), [*moves, *onward], keys={ENTER: enter, "R": session.try_again})


def _showing_how(on: Controls, usual: Prompt, told: Move) -> Prompt:
    """Return a worked example's prompt, in which Enter makes the move that is marked."""
    table = on.session.study.state.table
    words, play = words_for(told, table), partial(on.table.intents.play, told)
    if isinstance(told, Discard):
        return Prompt(words, [Action(words, ENTER, play, True)])
    if table.showdown:
        return replace(usual, line=words)
    return replace(usual, line=words, keys={**usual.keys, ENTER: play})


def _asking(on: Controls, exercise: Exercise) -> Prompt:
    page, question = page_of(exercise.source), exercise.question
    if not exercise.answerable:
        ended = isinstance(exercise.source, Lesson) and exercise.source.stage is Stage.FINISHED
        more = [Action(tr("More like these"), "P", on.more_puzzles)] * ended
        actions = [*more, Action(page.onward, ENTER, on.carry_on, True)]
        return Prompt(page.line, actions, keys={ESCAPE: on.leave})
    prompt, last = on.table.usual_prompt(), next(reversed(exercise.tries), None)
    if question.told:
        return _showing_how(on, prompt, question.told)
    right = [Action(tr("Show the answer"), "H", on.session.show_answer)]
    if isinstance(exercise.source, Faults) and exercise.source.more:
        right.append(Action(tr("Skip"), "N", on.carry_on))
    if not on.table.tableau.selected and isinstance(exercise.source, Faults):
        prompt = replace(prompt, keys={**prompt.keys, ESCAPE: on.leave})
    if isinstance(last, Verdict) and not on.table.tableau.selected:
        line = tr("✗ {grade}. Try another", grade=grade_words(last.made))
        prompt = replace(prompt, line=line, urgent=True)
    return replace(prompt, right=right)


def _answered(on: Controls, exercise: Exercise) -> Prompt:
    page, session = page_of(exercise.source), on.session
    onward = Action(page.onward, "N", on.carry_on)
    if session.study.cursor[:2] != exercise.question.study.cursor[:2] or session.veiled:
        prompt = _exploring(on)
        return replace(prompt, actions=[a for a in prompt.actions if a.key != "N"], right=[onward])
    line = page.line or (tr("✓ Right") if exercise.solved else tr("Here is the answer"))
    play = Action(tr("Play it"), "P", partial(on.attempt, session.play_answer))
    return Prompt(line, [play, replace(onward, key=ENTER, primary=True)], keys={"N": onward.do})


def _setting_up(on: Controls) -> Prompt:
    study = on.session.study
    text = tr("Start the hand") if study.entering else tr("Play on")
    actions = [
        Action(tr("Clear"), "", partial(on.do, lambda s: s.blank(s.state.table.rules, s.entering))),
        Action(text, ENTER, partial(on.do, Study.playing), True, enabled=not study.problem),
    ]
    return Prompt(set_up_words(study)[0], actions)


def _watching(on: Controls) -> Prompt:
    step = partial(on.attempt, on.session.play_on)
    actions = [
        Action(tr("Pause"), "P", on.watch),
        Action(tr("Next move"), ENTER, step, repeats=True),
    ]
    return Prompt(tr("The Owl is playing your cards"), actions)


def stepping_keys(on: Controls) -> dict[str, Callable[[], object]]:
    def upright(by: int, study: Study) -> Study:
        if study.draft:
            rows = list(Row)
            return replace(study, row=rows[(rows.index(study.row) + by) % len(rows)])
        at_a_fork = study.fork is not None or len(study.node.children) > 1
        return study.turn_hand(by) if study.record and not at_a_fork else study.sideways(by)

    changes: dict[str, Callable[[Study], Study]] = {
        "Left": lambda study: study.step(-1),
        "Right": lambda study: study.step(1),
        "Up": partial(upright, -1),
        "Down": partial(upright, 1),
        "Home": lambda study: study.go_to(Cursor(study.cursor.hand)),
        "End": lambda study: study.go_along(study.line),
        "Del": Study.cut,
        "N": _to_next_fault,
        "B": lambda study: study if study.fork is None else study.go_along(study.fork),
    }
    return {key: partial(on.do, change) for key, change in changes.items()}


def prompt_for(on: Controls, keys: dict[str, Callable[[], object]]) -> Prompt:
    """Return the study's prompt and buttons.

    `keys` are further shortcuts that work while no question is open.
    """
    session, study, exercise = on.session, on.session.study, on.session.exercise
    if on.table.tableau.draft:
        return on.table.usual_prompt()
    leave = Action(tr("Leave"), ESCAPE, on.leave)
    if exercise:
        leave = Action(page_of(exercise.source).leave, "Q", on.leave)
    if exercise and exercise.open:
        return replace(_asking(on, exercise), left=[leave])
    keys = keys | stepping_keys(on) | {ESCAPE: on.leave}
    right = []
    if exercise and not session.watching:
        prompt = _answered(on, exercise)
    else:
        prompt = (_setting_up if study.draft else _watching if session.watching else _exploring)(on)
    if study.record and on.table.field.isHidden():
        text = tr("Show cards") if session.hidden else tr("Hide cards")
        right = [Action(text, "O", on.toggle_hidden, repeats=True)] * (not session.veiled)
        right += [Action(tr("Watch The Owl"), "W", on.watch)] * (not session.watching)
    elif not (study.played or study.draft):
        right = [Action(tr("Set up"), "", partial(on.do, Study.setting_up))]
    return replace(
        prompt, left=[leave], right=[*right, *prompt.right], keys=keys | dict(prompt.keys)
    )
