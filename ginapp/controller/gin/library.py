"""Between a study and what the history stores of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ginapp.controller.gin.study import Cursor, Study
from ginapp.engine.cards import cards_in, mask_of, write_cards
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.line_text import with_line, write_line
from ginapp.engine.gin.one_sided import Play
from ginapp.engine.gin.table import other
from ginapp.engine.gin.tree import shared_length
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.record import Annotation, revealed
from ginapp.engine.typed_cards import parse_pile
from ginapp.store.faults import BadRecord
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.position_text import read_position, write_position
from ginapp.store.gin.studies import Body, Stored, StudyBox
from ginapp.store.history import History
from ginapp.store.notation.files import parse_text, write_text


def annotated(record: Record) -> Study:
    """Return the study of a game with its notes and variations, less any that can't be played."""
    study = Study.of_game(record)
    trees = list(study.trees)
    for hand, moves, line, note, _ in record.annotations:
        if (hand := max(hand, 0)) < len(trees):
            tree, path = trees[hand], study.played[hand][:moves]
            with suppress(Problem):  # a practice game may have been played otherwise since
                tree, path = with_line(tree, line, path)
            trees[hand] = tree.with_note(path, "\n".join(filter(None, [tree.at(path).note, note])))
    return replace(study, trees=tuple(trees))


def annotations_of(study: Study) -> Iterator[Annotation]:
    """Yield the notes and variations in a game's study, in the form that its record stores."""
    assert study.record
    before = defaultdict[tuple[int, int, str], list[Annotation]](list)
    for each in study.record.annotations:
        before[max(each.hand, 0), each.moves, each.line].append(each)
    for hand, (tree, own) in enumerate(zip(study.trees, study.played, strict=True)):
        for path, node in tree.walk():
            if node.note.strip() or not (node.children or path == own):
                moves = shared_length(path, own)
                line = write_line(tree.at(path[:moves]), path[moves:])
                old = before[hand, moves, line]
                if old and node.note == "\n".join(each.note for each in old):
                    yield from old
                else:
                    yield Annotation(hand, moves, line, node.note.strip())
    yield from (each for each in study.record.annotations if each.hand >= len(study.trees))


def notes_in(study: Study) -> list[str]:
    return [
        node.note.strip() for tree in study.trees for _, node in tree.walk() if node.note.strip()
    ]


class Library:
    """The current profile's studies. Any method may raise `StoreFault`."""

    def __init__(self, history: History) -> None:
        self._history, self.box = history, StudyBox(history)

    def of_game(self, record: Record) -> Study:
        """Return the study of a game, merging its saved notes and variations with `record`'s."""
        stored = self.box.annotations(record.id)
        if stored is None:
            texts = [each.body.record for each in self.box.all(Study.key_of(record))]
            stored = tuple(each for text in texts for each in parse_text(text, "").annotations)
        said = {each._replace(key="") for each in stored}
        written = () if record.revision else record.annotations  # the history's may be stale
        more = (each for each in written if each._replace(key="") not in said)
        study = annotated(replace(record, annotations=(*stored, *more)))
        for each in self.box.all(study.key):
            study = _with_beliefs(study, each.body)
        return study

    def open(self, stored: Stored) -> Study:
        """Return a study at the position where it was left. Raise `Problem` if it is damaged."""
        body = stored.body
        study = self._game(stored, body) if stored.game or body.record else _position(body)
        study = _with_beliefs(study, body)
        hand, path = min(body.hand, len(study.trees) - 1), tuple[Play, ...]()
        with suppress(Problem):
            path = with_line(study.trees[hand], body.at)[1]
        cursor = Cursor(hand, path[:-1], path[-1]) if body.before and path else Cursor(hand, path)
        return replace(study.go_to(cursor), key=stored.key)

    def _game(self, stored: Stored, body: Body) -> Study:
        whole = (
            self._history.load_as(KIND, stored.game) if stored.game else parse_text(body.record, "")
        )
        if not (record := revealed(whole)):
            raise InvalidInput(BadRecord.NO_HAND_ENDED, path=stored.game)
        return annotated(replace(record, owner=body.seat))

    def save(self, study: Study, edited: bool = True, keep: bool = False) -> None:
        """Store a study, and mark it as the last one opened.

        It is kept for good if it has a note, a guess at the opponent's cards, or a variation on a
        game.
        """
        notes, held = notes_in(study), study.state.view(study.seat).held
        body = Body(
            seat=study.seat,
            hand=study.cursor.hand,
            at=write_line(study.tree, study.noted),
            before=study.noted != study.cursor.path,
            caption=study.note.strip() or next(iter(notes), ""),
            cards=write_cards(cards_in(held)),
            rival=study.record.sitters[other(study.seat)] if study.record else None,
        )
        body.beliefs = [
            (hand, write_line(tree, path), write_cards(cards_in(node.belief)))
            for hand, tree in enumerate(study.trees)
            for path, node in tree.walk()
            if node.belief is not None
        ]
        keep |= edited and bool(notes or body.beliefs)
        if not (record := study.record):
            _write_position(study, body)
            self.box.put(study.key, body, keep)
            return
        annotations: Sequence[Annotation] = [*annotations_of(study)]
        keep |= edited and bool(annotations)
        if self.box.annotations(record.id) is None:
            body.record = write_text(replace(record, annotations=tuple(annotations)))
            self.box.put(study.key, body, keep)
        else:
            self.box.put(study.key, body, keep, record.id, annotations if edited else None)


def _with_beliefs(study: Study, body: Body) -> Study:
    """Restore the player's saved guesses at the opponent's cards into a study.

    They are left out if the game is now seen from the other seat.
    """
    trees = list(study.trees)
    for hand, line, cards in body.beliefs if body.seat == study.seat else ():
        with suppress(Problem, IndexError):  # a practice game may have been played otherwise since
            tree, path = with_line(trees[hand], line)
            trees[hand] = tree.with_belief(path, mask_of(parse_pile(cards)))
    return replace(study, trees=tuple(trees))


def _write_position(study: Study, body: Body) -> None:
    tree = study.tree
    body.start, body.entering = write_position(study.start), study.entering
    body.draft = write_position(study.draft) if study.draft else None
    body.lines = "\n".join(write_line(tree, line) for line in tree.lines())
    body.notes = {write_line(tree, path): node.note for path, node in tree.walk() if node.note}


def _position(body: Body) -> Study:
    study = Study.of_position(read_position(body.start)[0], body.entering)
    tree = study.tree
    for line in body.lines.splitlines():
        tree, _ = with_line(tree, line)
    for line, note in body.notes.items():
        tree, path = with_line(tree, line)
        tree = tree.with_note(path, note)
    draft = read_position(body.draft)[0] if body.draft else None
    return replace(study, trees=(tree,), draft=draft)
