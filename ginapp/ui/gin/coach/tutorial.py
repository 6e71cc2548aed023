"""Gin's part of the tutorial: its staged hands, and what a knock and a lay-off need."""

from dataclasses import replace

from ginapp.controller.gin.match import GinMatch, new_record
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.controller.match import shuffled
from ginapp.engine.cards import PACK, Card
from ginapp.engine.games import GameName
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Knock, Move, move_name, parse_move
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.view import View
from ginapp.engine.logged import AnyView
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.engine.turns import Discard
from ginapp.engine.typed_cards import parse_card
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.table.prompts import prompt_for
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.tutorial import DEALER, Tutorial
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.geometry import Spot
from ginapp.wording.gin.lessons import LESSONS
from ginapp.wording.tutorial import Lesson

_ROSA = "casual/hunter"  # the opponent named in the tutorial's text


class GinTutorial(Tutorial[Game, GinSnapshot]):
    table: GinTableView
    tableau: GinTableau
    game_name, lessons = GameName.GIN, LESSONS
    parse_cards = staticmethod(lambda text: map(parse_card, text.split()))
    parse_move = staticmethod(parse_move)

    def match_for(self, lesson: Lesson, before: Game | None) -> GinMatch:
        rules, seeds = Rules(opening_offer=lesson.opening_offer), seeds_from(0)
        sheet = before.sheet if before else ScoreSheet(Rules())
        record = new_record(rules, (Sitter(), Sitter(level=_ROSA)), seeds)
        hand = Hand.deal(rules, self.stacked(lesson, PACK), DEALER, sheet.scores)
        game = replace(record.game, hands=(hand,), sheet=sheet)
        return GinMatch(replace(record, game=game, cut_seed=None), shuffled(seeds))

    def asked_move(self, view: AnyView) -> Move:
        """Return the legal move that the present step of the tutorial asks for."""
        assert isinstance(view, View)
        return next(each for each in view.legal_moves() if move_name(each) == self.step.move)

    def is_asked(self, move: object) -> bool:
        poorer = self.tableau.draft and self.tableau.draft.index  # than the best melds
        return isinstance(move, Move) and move_name(move) == self.step.move and not poorer

    def marks(self, move: object) -> dict[Card | Spot, str]:
        assert isinstance(move, Move)
        return marks_for(move, self.tableau.view.table)

    def redraw(self) -> None:
        self.table.animator.lay_offs_by_hand = True
        super().redraw()

    def play(self, move: object) -> None:
        if isinstance(move, Discard) and self.step.move == move_name(Knock(move.card, ())):
            self.table.intents.go_out(move.card)
        elif isinstance(move, Move):  # a lay-off can't be taken back here
            super().play(move)

    def finish(self) -> None:
        self._preferences.change(tutorial_offered=True)
        super().finish()

    def refuse(self) -> None:
        self.tableau.lay_out(None)
        super().refuse()

    def usual_prompt(self) -> Prompt:
        return prompt_for(self.tableau, self.table.intents, scripted=True)

    def prompt(self) -> Prompt:
        """Return the tutorial step's prompt, or the usual one while the player confirms a knock."""
        prompt = super().prompt()
        return replace(self.usual_prompt(), left=prompt.left) if self.tableau.draft else prompt
