"""The coach's answers about a study's positions. They are cached on its nodes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from ginapp.coach.gin.advice import Advice, Verdict, advise, assess
from ginapp.coach.gin.grades import Grade, topic_of
from ginapp.coach.gin.review import HandReview
from ginapp.controller.gin.study import Cursor, Study
from ginapp.controller.seats import Runner
from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.one_sided import Drew
from ginapp.engine.gin.tree import Node, deciding
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Problem
from ginapp.engine.turns import Draw

_Wanted = tuple[Node, object, Callable[[], Any]]  # with its key in the memo, and its job
_CHECKED = "checked"  # in a node's memo, the advice with every fault checked by the critic


def advice_at(node: Node, belief: Mask = 0) -> Advice | None:
    """Return the most thorough advice so far received for a position, or None.

    `belief` gives cards that the player believes the opponent to hold.
    """
    if belief:
        return node.memo.get((Advice, belief))
    return node.memo.get(_CHECKED) or node.memo.get(Advice)


def unchecked(advice: Advice) -> bool:
    """Whether the advice grades some move as an error on a quick, unchecked estimate."""
    return any(each.grade >= Grade.INACCURACY and not each.checked for each in advice.options)


def verdict_on(node: Node) -> Verdict | None:
    """Return the coach's grading of the move that led to a node, or None if it has none."""
    return node.memo.get(Verdict)


def is_fault(node: Node) -> bool:
    return (verdict := verdict_on(node)) is not None and verdict.made.grade >= Grade.INACCURACY


def faults_in(study: Study) -> list[tuple[Cursor, Verdict]]:
    """Return my moves that the coach graded as errors, in order, each with its place in the study.

    They come from the real game if there is one, or else from the variation on show.
    """
    found = []
    for hand, line in enumerate(study.played if study.record else [study.line]):
        nodes = study.trees[hand].along(line)
        for number, node in enumerate(nodes[1:]):
            if is_fault(node) and nodes[number].state.turn == study.seat:
                found.append((Cursor(hand, line[:number], line[number]), node.memo[Verdict]))
    return found


def _move_to(node: Node) -> Move | None:
    """Return the move that led to a node, in the form that the coach judges.

    A draw is the same move whatever card it brings.
    """
    move = Draw() if isinstance(node.move, Drew) else node.move
    return move if isinstance(move, Move) else None


def _ticket(node: Node, kind: object) -> tuple[int, object]:
    """Return a key that identifies an analysis job, so that the same job isn't queued twice.

    All the slow checking jobs share one key, so only one is queued however fast the user steps
    through positions.
    """
    return 0 if kind == _CHECKED else id(node.memo), kind


class Analyst:
    """Asks the coach about a study's positions in the background, the one on show first.

    `answers` counts the results received. Positions that `may_advise` refuses are skipped.
    """

    def __init__(
        self,
        runner: Runner,
        may_advise: Callable[[View], bool],
        answered: Callable[[], None],
        warn: Callable[[Problem], None],
    ) -> None:
        self._runner, self.may_advise = runner, may_advise
        self._answered, self._warn = answered, warn
        self._asked: set[tuple[int, object]] = set()
        self.answers = 0

    def take_reviews(self, study: Study, reviews: Iterable[HandReview]) -> None:
        """Copy a game review's verdicts onto the study's nodes for the moves really played."""
        for review in reviews:
            _, *nodes = study.trees[review.number].along(study.played[review.number])
            judged = {d.index: Verdict(d.made, d.best, d.topic) for d in review.decisions}
            for index, node in enumerate(nodes):
                node.memo[Verdict] = judged.get(index)
        self.answers += 1

    def ask(self, study: Study) -> None:
        """Start the coach's most urgent missing analysis of this study, unless it is under way."""
        if not study.problem and (wanted := next(self._lacking(study), None)):
            node, kind, job = wanted
            if (ticket := _ticket(node, kind)) not in self._asked:
                self._asked.add(ticket)
                self._runner.run(job, partial(self._keep, node, kind), self._fail)

    def _lacking(self, study: Study) -> Iterator[_Wanted]:
        """Yield the analyses that the study still lacks, the most urgent first."""
        here, mine = study.node, study.my_decision
        if (belief := study.belief) and not advice_at(mine, belief) and (view := self._view(mine)):
            yield mine, (Advice, belief), partial(advise, view, belief)
        yield from self._unadvised([here, mine])
        for node in here, mine:
            quick = _CHECKED not in node.memo and advice_at(node)
            if quick and unchecked(quick) and (view := self._view(node)):
                yield node, _CHECKED, partial(advise, view, check=True)
        if not study.draft:
            line, at = study.tree.along(study.line), len(study.cursor.path) + 0.25
            near = (line[n] for n in sorted(range(len(line)), key=lambda n: abs(n - at)))
            yield from self._unadvised(chain(near, (node for _, node in study.tree.walk())))

    def _view(self, node: Node) -> View | None:
        view = deciding(node.state)
        return view if view and self.may_advise(view) else None

    def _unadvised(self, nodes: Iterable[Node]) -> Iterator[_Wanted]:
        for node in nodes:
            unjudged = [each for each in node.children if Verdict not in each.memo]
            if Advice in node.memo and not unjudged:
                continue
            if not (view := self._view(node)):
                continue
            if not (advice := advice_at(node)):
                yield node, Advice, partial(advise, view)
                continue
            for child in unjudged:
                move = _move_to(child)
                made = next((each for each in advice.options if each.move == move), None)
                # A knock with other melds than the coach's has no price, and a fault is checked.
                if move and (not made or (made.grade >= Grade.INACCURACY and not made.checked)):
                    yield child, Verdict, partial(assess, view, move)
                elif made and len(advice.options) > 1:
                    topic = topic_of(view.table, made.move, advice.best.move)
                    child.memo[Verdict] = Verdict(made, advice.best, topic)
                    self.answers += 1
                else:
                    child.memo[Verdict] = None

    def _keep(self, node: Node, kind: object, answer: object) -> None:
        self._asked.discard(_ticket(node, kind))
        node.memo.setdefault(kind, answer)
        self.answers += 1
        self._answered()

    def _fail(self, problem: Problem) -> None:
        self._asked.clear()
        self._warn(problem)
