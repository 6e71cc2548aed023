"""A sentence for every kind of problem."""

import json
from collections import ChainMap
from collections.abc import Mapping
from datetime import datetime
from enum import Enum
from functools import cache

from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.engine.problems import Illegal, Invalid, Problem
from ginapp.players.faults import BadLevel, BadProgram, BadWeights
from ginapp.players.protocol import BadRequest
from ginapp.store.faults import BadBackup, BadProfile, BadRecord, Fault
from ginapp.wording import later, link, local, tr
from ginapp.wording.cards import card_name

_LONGEST_QUOTE = 60

_SENTENCES: dict[Enum, str] = {
    Illegal.NOT_YOUR_TURN: later("It isn't your turn"),
    Illegal.HAND_OVER: later("The hand is over"),
    Illegal.HAND_NOT_OVER: later("This hand isn't finished yet"),
    Illegal.GAME_OVER: later("The game is over"),
    Illegal.TAKE_OR_PASS: later("First take the upcard or pass"),
    Illegal.NO_OFFER: later("You can pass only when a card is offered"),
    Illegal.UPCARD_REFUSED: later("You both passed that card, so draw from the stock"),
    Illegal.DRAW_FIRST: later("Draw a card first"),
    Illegal.ALREADY_DREW: later("You already have your card for this turn: now discard one"),
    Illegal.NOT_HELD: later("The {card} isn't in the hand"),
    Illegal.JUST_TAKEN: later("You can't discard the card you just took"),
    Illegal.KNOCK_WITH_TAKEN: later("You can't knock with the card you just took"),
    Illegal.OVER_LIMIT: later("That leaves {deadwood} deadwood, and the knock limit is {limit}"),
    Illegal.NOT_A_MELD: later("[{cards}] is neither a set nor a run"),
    Illegal.MELDED_TWICE: later("The {card} can serve in only one meld"),
    Illegal.BIG_GIN_OFF: later("These rules have no big gin, so a knocker shows ten cards"),
    Illegal.NOT_BIG_GIN: later("Big gin needs all eleven cards in melds"),
    Illegal.NO_KNOCK: later("Cards are laid off only after a knock"),
    Illegal.LAY_OFF_ONLY: later("After a knock you can only lay off"),
    Illegal.DOES_NOT_FIT: later("The {card} doesn't fit there"),
    Illegal.COMPUTER_GAMES_ONLY: later("That is only for games against the computer"),
    Invalid.CARD: later("{text} is not a card; write cards like AS, 10d or Q♠"),
    Invalid.NO_SUIT: later(
        "It isn't clear what card {text} is; give each rank its suit, like 9D 10D"
    ),
    Invalid.CARD_TWICE: later("The {card} appears twice"),
    Invalid.CARD_COUNT: later("{name} has {count} cards, but a hand has {due}"),
    Invalid.MOVE: later("{text} is not a move that can stand here"),
    Invalid.PRESET: later("No rules are called {name}; choose from {known}"),
    Invalid.OPTION: later("The rules have no option {name}"),
    Invalid.OPTION_VALUE: later("{option} can't be {value}; it can be {allowed}"),
    Invalid.DEAL_CODE: later("A deal code is {length} letters and digits, in groups of four"),
    Invalid.DEAL_CODE_CHECK: later("That deal code has a typing mistake in it"),
    BadRequest.TOO_LONG: later("The request is over {limit} KiB"),
    BadRequest.MALFORMED: later("Malformed request: {detail}"),
    BadRequest.ASK: later('"ask" can\'t be {name}; choose from {known}'),
    BadRequest.SCORES: later("Both scores must be at least 0 and under the target of {target}"),
    BadRequest.NO_UPCARD: later('These rules depend on the first upcard: give "upcard"'),
    BadRequest.IN_KEY: later('In "{key}": {cause}'),
    BadRequest.HAND_AND_MOVES: later(
        '"moves" go with "dealt"; "hand" is the position as it is now'
    ),
    BadLevel.UNKNOWN: later("No level is called {name}; choose from {known}"),
    BadLevel.UNKNOWN_STYLE: later("No style is called {name}; choose from {known}"),
    BadLevel.NO_STYLES: later("The level {name} can't have a style"),
    BadProgram.COMMAND: later("The command {text} can't be run: {detail}"),
    BadProgram.NO_REPLY: later("It gave no reply within {seconds} seconds"),
    BadProgram.STILL_SILENT: later("It has stopped replying, so it is no longer asked"),
    BadProgram.EXITED: later("It stopped without replying, with exit status {status}"),
    BadProgram.NONSENSE: later("Its reply names no move: {text}"),
    BadProgram.ILLEGAL: later("Its move {text} is illegal: {cause}"),
    BadWeights.MISSING: later(
        "The computer players' network is missing from {path}. "
        "Only the baseline can play until the game is installed again."
    ),
    BadWeights.DAMAGED: later(
        "The computer players' network in {path} is damaged ({detail}). "
        "Only the baseline can play until the game is installed again."
    ),
    BadWeights.OTHER_INPUTS: later(
        "The computer players' network in {path} was trained on version {version} of its inputs, "
        "and this game needs version {due}. Only the baseline can play with it."
    ),
    Fault.NOT_A_FOLDER: later("{path} can't be the data folder: {detail}"),
    Fault.SETTINGS_DAMAGED: later(
        "Your settings file was damaged ({detail}), so the defaults apply. "
        "It has been kept as {path}."
    ),
    Fault.SETTINGS_PARTLY_READ: later(
        "Your settings have been kept, but for these, which couldn't be read: {detail}. "
        "The file as it was is {path}."
    ),
    Fault.HISTORY_BEHIND: later(
        "Your game history held less than its backup of {made}, so that has been restored "
        "(games in it: {games}). The shorter file has been kept as {path}."
    ),
    Fault.SETTINGS_UNREADABLE: later(
        "Your settings couldn't be read ({detail}), so the defaults apply for now."
    ),
    Fault.SETTINGS_NEWER: later(
        "Your settings come from a newer version of the game. They are left as they are, "
        "and the defaults apply for now."
    ),
    Fault.PRESET_NAME: later("{name} is the name of built-in rules; choose another"),
    Fault.SETTINGS_NOT_SAVED: later("Your settings couldn't be saved: {detail}."),
    Fault.HISTORY_DAMAGED: later(
        "Your game history was damaged, so a new one has been started. "
        "The old one has been kept as {path}."
    ),
    Fault.HISTORY_RESTORED: later(
        "Your game history was damaged, so the backup of {made} has been restored "
        "(games in it: {games}). Whatever you played after that time is missing. "
        "The damaged file has been kept as {path}."
    ),
    Fault.HISTORY_MISSING: later(
        "Your game history had disappeared, so the backup of {made} has been restored "
        "(games in it: {games}). Whatever you played after that time is missing."
    ),
    Fault.HISTORY_UNREADABLE: later("Your game history can't be read just now ({detail})."),
    Fault.BACKUP_FAILED: later("Your game history couldn't be backed up ({detail})."),
    Fault.CHANGE_NOT_SAVED: later("Your game history couldn't be changed ({detail})."),
    Fault.GAME_GONE: later("That game is no longer in your history."),
    Fault.TOURNAMENT_DAMAGED: later(
        "The saved tournament can't be read. Its games are still in their players' histories."
    ),
    Fault.NEWER_FILE: later("{path} comes from a newer version of the game, and is left as it is"),
    Fault.UNUSABLE_FILE: later("{path} can't be used: {detail}"),
    Fault.NOT_WRITTEN: later("{path} can't be written: {detail}"),
    BadRecord.UNREADABLE: later("{path} can't be read: {detail}"),
    BadRecord.TOO_LARGE: later("{path} is over {limit} MB, far too large for a game"),
    BadRecord.TOO_MANY_LINES: later("{path} has over {limit} lines, far too many for a game"),
    BadRecord.AT_LINE: later("{path}, line {line}: {cause}"),
    BadRecord.ENCODING: later(
        "{path} is not text that can be read. In your editor, choose Save As and the encoding UTF-8"
    ),
    BadRecord.NOT_A_RECORD: later('A game record begins with "Gin record {version}"'),
    BadRecord.NEWER: later("Records of version {version} need a newer version of the game"),
    BadRecord.CUT_SHORT: later('The record stops here, before its "Result:" line'),
    BadRecord.EXPECTED: later('"{key}:" should come here, not {text}'),
    BadRecord.EXPECTED_HAND: later(
        'A move, "Hand {number}" or "Result:" should come here, not {text}'
    ),
    BadRecord.VALUE: later('"{key}:" can\'t be {text}; write it like "{example}"'),
    BadRecord.DISAGREES: later("It says {text}, but the deal and the moves give {truth}"),
    BadRecord.OUT_OF_TURN: later("It is {seat}'s turn"),
    BadRecord.WRONG_DEALER: later("{seat} deals this hand, but the deal code says otherwise"),
    BadRecord.NOT_THEIR_DEAL: later(
        "{seat} deals this hand under these rules. If the deal passed another way, "
        'add one of {options} to the "Rules:" line'
    ),
    BadRecord.NO_DEAL: later(
        'A hand needs its "Deal:" code, or else "Dealer:", "Cards A:", "Cards B:" and "Upcard:" '
        "in that order, but here is {text}"
    ),
    BadRecord.DRAW_UNNAMED: later(
        'In a hand with no deal code, each draw needs its card, like "draw 2C"'
    ),
    BadRecord.MELDS_UNNAMED: later('A knock needs its melds, like "{example}"'),
    BadRecord.NOT_SETTLED: later(
        'After this knock, {seat} needs a turn of any lay-offs and then "settle"'
    ),
    BadRecord.NOT_IN_STOCK: later("The {card} can't be drawn: it was dealt or drawn before"),
    BadRecord.TOO_MANY_HANDS: later("A record can have at most {limit} hands"),
    BadRecord.SEVERAL: later("{path} holds {count} games, where one is wanted"),
    BadRecord.NONE_IN_FOLDER: later("There are no .gin records in {path}"),
    BadRecord.NO_HAND_ENDED: later("No hand has ended in {path}, so there is nothing to see yet"),
    BadBackup.DAMAGED: later("{path} is damaged, or is no backup ({detail}). Nothing was changed."),
    BadBackup.TOO_LARGE: later("{path} is far too large for a backup. Nothing was changed."),
    BadBackup.LIVE: later(
        "{path} is the history that is in use, not a backup. Nothing was changed."
    ),
    BadBackup.IN_THE_WAY: later(
        "{path} is already there, and is no backup that can be read. It is left as it is: "
        "choose another name."
    ),
    BadBackup.ANOTHER_HISTORY: later(
        "{path} holds a history that is not the one here, so it is left as it is. To bring that "
        "history here, restore it. To make a backup, choose another name."
    ),
    Fault.OWN_FILE: later("{path} is one of the game's own files. Choose another name."),
    BadRecord.NOT_GIN: later("{path} is not a game of Gin Rummy, which is all the coach reviews"),
    BadProfile.NAME_LENGTH: later("A name needs 1 to {limit} characters"),
    BadProfile.NAME_TAKEN: later("There is already a profile called {name}"),
    BadProfile.GONE: later("That profile has been deleted"),
    BadProfile.LAST: later("The only profile can't be deleted, but its history can"),
    Fault.HISTORY_NEWER: later(
        "Your game history comes from a newer version of the game and is left as it is. "
        "You can play, but games won't be saved."
    ),
    Fault.HISTORY_UNAVAILABLE: later(
        "Your game history can't be opened ({detail}). You can play, but games won't be saved."
    ),
    Fault.GAME_NOT_SAVED: later(
        "Your last move or change couldn't be saved ({detail}). Carry on: saving is tried again "
        "at every change, and before the game closes."
    ),
    Fault.GAME_MOVED_ON: later(
        "This game was played further in another window, so the table now shows "
        "where it stands there."
    ),
    Fault.GAME_DAMAGED: later("A saved game can't be read ({detail}). It is left as it is."),
}


@cache
def sentences() -> Mapping[Enum, str]:
    """Return the message for every kind of problem, including each game's own kinds."""
    games = (game.part("wording.{}.problems").SENTENCES for game in GameName)
    return ChainMap(_SENTENCES, link.SENTENCES, *games)


def _fact(name: str, value: object) -> str:
    if name in ("text", "name", "value"):  # what someone typed
        try:
            quoted = json.dumps(value, ensure_ascii=False, default=str)
        except RecursionError:  # it was nested just shallow enough to be read
            return "…"
        return quoted if len(quoted) <= _LONGEST_QUOTE else quoted[:_LONGEST_QUOTE] + "…"
    match value:
        case Problem():
            return explain(value)
        case Card():
            return card_name(value)
        case datetime():
            return f"{local(value):%Y-%m-%d %H:%M}"
        case range():
            return tr("{low} to {high}", low=value[0], high=value[-1])
        case list() | tuple():
            return ", ".join(_fact(name, each) for each in value)
        case None | bool():
            return json.dumps(value)
        case _:
            return str(value)


def explain(problem: Problem) -> str:
    facts = {name: _fact(name, value) for name, value in problem.facts.items()}
    return tr(sentences()[problem.kind], **facts)
