"""The tutorial, played on the real table against a script."""

from dataclasses import replace

from PySide6.QtWidgets import QLayout

from ginapp.controller.match import Match, new_record
from ginapp.engine.cards import PACK, cards_in, parse_card, parse_cards
from ginapp.engine.deals import seeds_from
from ginapp.engine.hand import Hand
from ginapp.engine.moves import Discard, Knock, Move, move_name, parse_move
from ginapp.engine.record import Sitter
from ginapp.engine.rules import Rules
from ginapp.engine.sheet import Sheet
from ginapp.players.levels import FIRST_OPPONENT
from ginapp.ui.activity import Activity, Panel
from ginapp.ui.coach.marks import marks_for
from ginapp.ui.coach.talk import TalkPanel
from ginapp.ui.labels import label
from ginapp.ui.layouts import STRETCH, column
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.prompts import ENTER
from ginapp.ui.table.table import Table
from ginapp.ui.theme import Type
from ginapp.wording import tr
from ginapp.wording.lessons import LESSONS, Lesson, Step

_ME, _DEALER = 0, 1


def _staged(lesson: Lesson, sheet: Sheet) -> Match:
    pairs = zip(lesson.mine.split(), lesson.theirs.split(), strict=True)
    named = [*(name for pair in pairs for name in pair), *lesson.pack.split()]
    pack = list(dict.fromkeys([*map(parse_card, named), *PACK]))
    rules = Rules(opening_offer=lesson.opening_offer)
    record = new_record(rules, (Sitter(), Sitter(level=FIRST_OPPONENT)), seeds_from(0))
    game = replace(record.game, hands=(Hand.deal(rules, pack, _DEALER, sheet.scores),), sheet=sheet)
    return Match(replace(record, game=game, cut_seed=None), seeds_from(0))


class Tutorial(Activity):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lesson = self._step = 0
        self._replies: list[str] = []
        self._match: Match | None = None
        self._spoken: Step | None = None  # a step waits for the table to catch up with it

    @property
    def step(self) -> Step:
        return LESSONS[self._lesson].steps[self._step]

    def redraw(self) -> None:
        self.panel_wanted.emit()
        self.table.director.lay_offs_by_hand = True
        if self._match:
            self.table.director.jump_to(self._match.snapshot(_ME))
        else:
            self._deal(Sheet(Rules()))

    def _deal(self, sheet: Sheet) -> None:
        lesson = LESSONS[self._lesson]
        self._match, self._replies, self._step = _staged(lesson, sheet), list(lesson.replies), 0
        self._spoken = None
        self._match.lay_off_by_hand(_ME, True)
        self._match.watch(_ME, self.table.director.play)
        self._match.begin()

    def on_idle(self) -> None:
        assert self._match
        if (view := self._match.on_turn) and view.seat != _ME:
            self._match.play(view.seat, parse_move(self._replies.pop(0)))
        else:
            self._speak()

    def _speak(self) -> None:
        step = self._spoken = self.step
        self.table.intents.leave_hand()  # the words may speak of a meld that isn't yet together
        self.tableau.marks = dict.fromkeys(cards_in(parse_cards(step.lit)), "")
        if step.move:
            view = self.tableau.view
            move = next(each for each in view.legal_moves() if move_name(each) == step.move)
            self.tableau.marks |= marks_for(move, view.table)
        self.panel_wanted.emit()
        self.changed.emit()

    def play(self, move: Move) -> None:
        assert self._match
        if isinstance(move, Discard) and self.step.move == move_name(Knock(move.card, ())):
            self.table.intents.draft_knock(move.card)
            return
        poorer = self.tableau.draft and self.tableau.draft.index  # than the best melds
        if move_name(move) == self.step.move and not poorer:
            self._step += 1
            self._match.play(_ME, move)
            return
        self.tableau.draft = None
        self._speak()
        line = tr(self.step.line) if self.step.move else tr("Read on, then press Next")
        self.table.intents.refuse(tr("Not now. {line}", line=line))

    def carry_on(self) -> None:
        assert self._match
        self.table.director.hurry()
        self.table.intents.refusal = ""
        if self._step + 1 < len(LESSONS[self._lesson].steps):
            self._step += 1
            self._speak()
        elif self._lesson + 1 < len(LESSONS):
            self._lesson += 1
            self._deal(self._match.record.game.sheet)
        else:
            self.left.emit()

    def prompt(self) -> Prompt:
        prompt = replace(
            super().prompt(), left=[Action(tr("Leave the tutorial"), "Q", self.left.emit)]
        )
        if self.tableau.performing or self.tableau.draft:
            return replace(prompt, actions=[each for each in prompt.actions if each.key != "M"])
        if self._spoken is not self.step:
            return prompt if self.tableau.in_play else Prompt(left=prompt.left)
        if self.step.move:
            return replace(prompt, line=tr(self.step.line))
        last = self.step is LESSONS[-1].steps[-1]
        onward = Action(tr("Finish") if last else tr("Next"), ENTER, self.carry_on, primary=True)
        return replace(prompt, line=tr(self.step.line), actions=[onward])

    def panel(self) -> Panel:
        return TalkPanel(lambda: tr(LESSONS[self._lesson].title), lambda: self._spoken, self._words)

    def _words(self) -> QLayout:
        place = tr("Lesson {number} of {count}", number=self._lesson + 1, count=len(LESSONS))
        text = tr(self._spoken.text) if self._spoken else ""
        return column(
            label(place, Type.SMALL, "accent", bold=True),
            label(text, Type.LEAD, wrap=True),
            STRETCH,
        )
