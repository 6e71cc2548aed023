"""What each source of an exercise says beside its questions."""

from functools import singledispatch
from typing import NamedTuple

from ginapp.controller.gin.exercise import Source
from ginapp.controller.gin.practice import Practice
from ginapp.controller.gin.sources import Faults, Lesson, Puzzles, Stage
from ginapp.controller.gin.training import Training
from ginapp.engine.gin.rules import Rules
from ginapp.wording import later, tr
from ginapp.wording.gin.coach import filled
from ginapp.wording.gin.course import ASK, LESSONS, rating_words, theme_name
from ginapp.wording.gin.rules import rules_summary
from ginapp.wording.gin.trainers import TRAINERS, level_words

_IN_A_LESSON = later(
    "Make your move on the table. Look at the whole position first: no rule decides every one."
)


class Page(NamedTuple):
    title: str
    place: str  # how far the player has come
    onward: str  # on the button to the next question
    leave: str
    asides: tuple[str, ...] = ()
    text: str = ""  # until the question is answered
    maxims: tuple[str, ...] = ()
    line: str = ""  # on the table, where there is nothing to answer


@singledispatch
def page_of(source: Source) -> Page:
    """Return the title and text for an exercise's present question.

    Each kind of source registers its own version.
    """
    raise NotImplementedError


@page_of.register
def _faults(source: Faults) -> Page:
    place = tr("Slip {number} of {count}", number=source.number + 1, count=len(source.faults))
    onward = tr("Next slip") if source.more else tr("To the review")
    text = tr("You see only what you knew then. Make a better move on the table.")
    return Page(tr("Try again"), place, onward, tr("Stop"), text=text)


@page_of.register
def _puzzles(source: Puzzles) -> Page:
    place, asides = tr("One that you missed"), []
    if source.puzzle:
        place = rating_words(source.attainment.rating.value, source.gain)
    if source.asked:
        asides.append(tr("{right} of {asked} right", right=source.right, asked=source.asked))
    if source.drill and source.drill.rules != Rules():
        asides.append(rules_summary(source.drill.rules))
    if progress := source.progress:
        asides.append(tr("It will come back later.") if progress.due else tr("It is learnt."))
    onward = tr("Next drill") if source.own_first else tr("Next puzzle")
    number, count = source.moves
    if count > 1:
        asides.insert(0, tr("Move {number} of {count}", number=number, count=count))
        onward = tr("Next move") if number < count else onward
    return Page(theme_name(source.habit), place, onward, tr("Stop"), (*asides,), tr(ASK))


@page_of.register
def _lesson(source: Lesson) -> Page:
    words, count = LESSONS[source.unit], len(source.to_solve)
    page = Page(tr(words.title), "", tr("Next"), tr("Leave the lesson"))
    maxims = tuple(map(tr, words.maxims))
    match source.stage:
        case Stage.IDEA:
            return page._replace(
                place=tr("The idea"),
                onward=tr("Show me"),
                text=tr(words.idea),
                maxims=maxims,
                line=tr("First, read the idea"),
            )
        case Stage.WORKED:
            text, line = filled(words.worked, source.facts), tr("Now try some on your own")
            return page._replace(place=tr("A worked example"), text=text, line=line)
        case Stage.SOLVING:
            place = tr("Your turn: {number} of {count}", number=source.posed, count=count)
            return page._replace(place=place, text=tr(_IN_A_LESSON))
    return page._replace(
        place=tr("You solved {solved} of {count}", solved=sum(source.results), count=count),
        onward=tr("Next lesson") if source.following else tr("Finish"),
        text=tr("Puzzles like these will make it a habit, and they adapt to you."),
        maxims=maxims,
        line=tr("That is the lesson"),
    )


@page_of.register
def _training(source: Training) -> Page:
    words, rules = TRAINERS[source.trainer], source.task.drill.rules
    asides = [tr("From a game of yours"), *[rules_summary(rules)] * (rules != Rules())]
    place = level_words(source.trained.level)
    return Page(
        tr(words.title),
        place,
        tr("Next"),
        tr("Stop"),
        (*asides,) * bool(source.game),
        tr(words.how),
    )


@page_of.register
def _practice(source: Practice) -> Page:
    page, text = page_of(source.part.source), later("{number} of {count}")
    text = later("Today's practice: {number} of {count}") if len(source.parts) > 1 else text
    count = tr(text, number=source.number, count=source.total)
    onward = tr("Next") if source.coming else tr("Finish")
    return page._replace(onward=onward, asides=(count, *page.asides))
