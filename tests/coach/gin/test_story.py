"""Every sentence of a review's story is checked against the game that was played."""

import re
from dataclasses import replace

import pytest

from ginapp.coach.gin.advice import assess
from ginapp.coach.gin.finds import obvious_moves
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.story import Cards, story_of
from ginapp.coach.gin.summary import summarize
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.record import Aid
from ginapp.engine.turns import Discard, Take
from ginapp.wording.cards import card_name
from ginapp.wording.gin.coach import grade_words
from ginapp.wording.gin.story import find_story, lesson_story, story_headline, turn_story
from tests.coach.gin.games import played, reviewed

CARD = re.compile("(?:10|[2-9AJQK])[♠♥♣♦]")
GAMES = [
    ("beginner", "master", "classic", 7),
    ("club", "club", "classic", 101),
    ("expert", "club", "oklahoma", 102),
    ("casual", "expert", "tedesco", 103),
    ("expert", "beginner", "modern", 104),
]


@pytest.fixture(params=GAMES, ids=lambda each: f"{each[0]}-{each[2]}")
def stories(request):
    """The story of a whole game, and that of each of its hands."""
    mine, theirs, preset, seed = request.param
    record = played(mine, theirs, replace(PRESETS[preset], target=50), seed)
    reviews = reviewed(game := record.game)
    return [(game, part, story_of(record, part)) for part in (reviews, *([r] for r in reviews))]


pytestmark = pytest.mark.slow


def test_the_headline_has_the_result_and_the_sign_of_the_luck(stories):
    for game, reviews, story in stories:
        whole = len(reviews) == len(game.hands)
        winner = game.winner if whole else game.hands[reviews[0].number].outcome.winner
        words, figures = story_headline(story), summarize(reviews).figures
        assert ("You won" in words, "You lost" in words) == (winner == 0, winner == 1)
        if story.cards is not Cards.EVEN:
            kind = story.cards in (Cards.KIND, Cards.VERY_KIND)
            assert kind == (figures.deals.gain + figures.draws.gain > 0)


def test_the_turning_hand_ended_as_it_is_told(stories):
    for game, reviews, story in stories:
        if not (turn := story.turn):
            assert all(game.hands[each.number].outcome.winner is None for each in reviews)
            continue
        hand = game.hands[turn.hand]
        winner, score, _ = hand.outcome
        words, knocker = turn_story(turn, hand, 0, "Rosa"), hand.table.showdown.knocker
        assert (winner == 0) == story.won
        assert words.startswith("You " if knocker == 0 else "Rosa ")
        assert words.endswith(f" {score.points}.")
        assert ("gin" in words) == (score.ending in (Ending.GIN, Ending.BIG_GIN))
        assert ("undercut" in words) == (score.ending is Ending.UNDERCUT)
        assert "gin" in words or f"with {hand.table.showdown.shown.deadwood}," in words
        before, after = hand.positions()[turn.move - 1 : turn.move + 1]
        for name in CARD.findall(words):
            assert name == card_name(turn.card)
            assert after.held[knocker] ^ before.held[knocker] == turn.card.bit
        if "threw" in words:
            assert hand.moves[turn.move - 2 : turn.move] == (Discard(turn.card), Take())
        chances = [each.before if story.won else 1 - each.before for each in reviews]
        if turn.reversed:
            assert chances[turn.hand] < 0.5 < min(chances[turn.hand + 1 :], default=1)
        else:
            others = (game.hands[each.number].outcome for each in reviews)
            assert score.points == max(o.score.points for o in others if o.winner == winner)


def test_my_best_move_was_made_was_best_and_beat_the_obvious_one(stories):
    for game, reviews, story in stories:
        if story.find:
            hand, find = game.hands[story.find[0]], story.find[1]
            view, made = hand.positions()[find.move].view(0), hand.moves[find.move]
            assert assess(view, made).made.grade is Grade.BEST
            assert made not in obvious_moves(view)
            mine = (d for review in reviews for d in review.decisions if d.seat == 0)
            following = (d for d in mine if (d.hand, d.index) == (story.find[0], find.move + 1))
            assert all(each.grade < Grade.INACCURACY for each in following)
            assert find.plain.move in obvious_moves(view)
            assert assess(view, find.plain.move).made.error > 0.005
            assert find.plain.reasons
            first = find_story(find, view.table).partition(". ")[0]
            assert ("You took" in first) == (made == Take())
            if "threw" in first:
                assert first.endswith(f"threw the {card_name(made.card)}")


def test_the_lesson_names_a_real_fault_and_never_the_better_card(stories):
    for game, reviews, story in stories:
        mine = (d for review in reviews for d in review.decisions if d.seat == 0)
        faults = [each for each in mine if each.grade >= Grade.INACCURACY]
        assert bool(story.lesson) == bool(faults)
        if lesson := story.lesson:
            fault, hand = lesson.example, game.hands[lesson.example.hand]
            table, made = hand.positions()[fault.index].table, hand.moves[fault.index]
            words = lesson_story(lesson, table, "Rosa")
            assert fault in faults
            assert lesson.times == sum(each.habit is fault.habit for each in faults)
            named = [made.card] if isinstance(made, Discard | Knock) else table.discards[-1:]
            assert CARD.findall(words) == [*map(card_name, named)]
            assert "took it" not in words or hand.moves[fault.index + 1] == Take()


def test_a_move_made_with_a_hint_is_not_praised():
    record = played("master", "beginner")
    reviews = reviewed(record.game)
    assert story_of(record, reviews).find
    assert not story_of(replace(record, aids=frozenset([Aid.HINT])), reviews).find


def test_a_game_resigned_in_its_first_hand_has_no_turning_hand():
    game = played().game.rewound(0, 4).resign(0)
    story = story_of(replace(played(), game=game), reviewed(game))
    assert (story.won, story.turn) == (False, None)


def test_a_habit_is_named_only_from_moves_that_the_review_calls_slips(stories):
    for _, reviews, story in stories:
        summary = summarize(reviews)
        assert bool(summary.habits) == bool(story.lesson)
        assert sum(each.times for each in summary.habits) == summary.figures.mine.faults
        assert all(each.worst.grade >= Grade.INACCURACY for each in summary.habits)


def test_a_grade_has_its_cost_beside_it_only_where_they_agree():
    made = reviewed(played().game)[0].decisions[0].made
    cases = {
        (Grade.BEST, 0.0): "Best",
        (Grade.GOOD, 0.004): "Good · −0.4%",
        (Grade.GOOD, 0.037): "Good",
        (Grade.MISTAKE, 0.024): "Mistake · −2.4%",
        (Grade.BLUNDER, 0.002): "Blunder",
    }
    for (grade, cost), words in cases.items():
        assert grade_words(made._replace(grade=grade, cost=cost)) == words
