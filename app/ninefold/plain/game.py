"""A game as a conversation, from its first board to its result."""

from typing import TYPE_CHECKING

from ninefold import about
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.plain.console import NO, YES, stopped
from ninefold.plain.lines import NOT_UNDERSTOOD, READING_HELP, answer_to, command_in, tidied
from ninefold.plain.reading import read_board
from ninefold.plain.session import QUITTING, Session
from ninefold.play import narration
from ninefold.play.clock import clock_face
from ninefold.play.commands import Command, Outcome, Phase, Verb, What
from ninefold.play.dealing import new_game
from ninefold.play.game import Game
from ninefold.play.position import Position

if TYPE_CHECKING:
    from ninefold.review.review import Review

_HELP = (  # a line each
    about.RULES,
    "To place a digit, type its cell and the digit, such as B7 5. A 0 erases.",
    *READING_HELP,
    "For pencil marks: note B7 1 3 5, strike B7 3, fill, or clear notes.",
    "For help: hint, and hint again for more. Then previous, apply or lesson. Or steps, for all.",
    "Also: solve B7, check, undo, redo, trial, go back, finish, restart.",
    "And: pause, time, settings, quit.",
)
# What is said for a command that had nothing to do.
_NOTHING_TO = {
    Verb.UNDO: "There is nothing to undo.",
    Verb.REDO: "There is nothing to redo.",
    Verb.GO_BACK: "No trial is under way.",
    Verb.APPLY_HINT: "There is no hint to apply.",
    Verb.PREVIOUS_FRAME: "There is no hint to go back in.",
}
_FIRST_WORD = {What.UNDONE: "Undone.", What.REDONE: "Redone."}  # before the change that it made


def play(session: Session, game: Game) -> bool:
    """Play a game, and any that follow it. Returns whether the player then wants the menu."""
    while True:
        talk = _Talk(session, game)
        try:
            with session.clock_stops_if_suspended(game.watch):
                talk.play()
        finally:  # however it ends, it is recorded, and an unsolved game shows its solution
            session.console.must_finish = True
            review = talk.end()
        from ninefold.plain.review import afterwards  # slow to import

        line = afterwards(session, review)
        if line != "new":
            return line == "menu"
        game = new_game(game.level or DEFAULT_LEVEL)


class _Talk:
    """Turns lines into commands for one game, and its outcomes into lines."""

    def __init__(self, session: Session, game: Game) -> None:
        """Say nothing yet."""
        self._session, self._game = session, game  # the conversation, and the controller
        game.can_hide_board = False  # what is printed stays on the screen
        self._console = session.console  # where lines come from, and go
        self._offered: Verb | None = None  # what a yes would do, after a question

    def play(self) -> None:
        """Give the board, and take lines until the game is over."""
        game, console = self._game, self._console
        console.say(f"{narration.game_title(game)} puzzle.", stopped(game.preface))
        if game.warning_due:
            console.say(narration.SEVERAL.text)
        self._show(game.position)
        if not self._session.settings.spoken_board:
            console.say("To have the board in words, type settings.")
        console.say("Type a cell and a digit, such as B7 5, or type help.")
        while not game.over:
            settings = self._session.settings
            game.follow(settings.auto_clear_notes, settings.show_wrong_digits)
            self._take(tidied(console.hear(game.think)))

    def _show(self, position: Position) -> None:
        """Give a whole board."""
        self._console.write(read_board(position, self._session.settings.spoken_board))

    def _take(self, line: str) -> None:
        """Act on one line. A question stays open until a line that is understood."""
        game, console, offered = self._game, self._console, self._offered
        self._offered = None
        if offered and line in YES:
            self._do(Command(offered))
        elif offered and line in NO:
            console.say("The game goes on.")
        elif line in (*QUITTING, "menu", "new"):
            self._offered = Verb.GIVE_UP
            console.tell(narration.GIVE_UP._replace(text=f"{narration.GIVE_UP.text} Type y or n."))
        elif game.phase is Phase.PAUSED and line in ("", "pause", "resume"):
            game.do(Command(Verb.RESUME))
            console.say("The clock runs again.")
        elif game.phase is Phase.PAUSED:
            self._offered = offered
            console.say("The game is paused, so type resume first.")
        elif command := command_in(line):
            self._do(command)
        elif not self._answer(line):
            self._offered = offered
            console.say(NOT_UNDERSTOOD)

    def _answer(self, line: str) -> bool:
        """Answer a line that changes nothing in the game. Returns whether it was one."""
        game, console, session = self._game, self._console, self._session
        if answer := answer_to(line, game.position, game.givens, session.settings.spoken_board):
            console.write(answer)
        elif line == "time":
            console.say(f"You have played for {clock_face(game.clock.seconds)}.")
        elif line in ("help", "?"):
            for sentences in _HELP:
                console.say(sentences)
        elif line == "lesson" and game.hint and game.hint.step:
            from ninefold.logic.ladder import LADDER  # slow to import

            console.say(LADDER[game.hint.step.technique].lesson)
        elif line == "settings":
            console.say(narration.NO_RECORD if game.can_set_record else "")
            game.watch(False)
            session.change_settings()
            game.watch(True)
            console.say("Back in the game.")
        else:
            return False
        return True

    def _do(self, command: Command) -> None:
        """Carry out a command, and say what came of it."""
        game, console = self._game, self._console
        could_set_record = game.can_set_record
        outcome = game.do(command)
        while game.think_of_hint():
            pass
        if outcome.what is What.HINTING and game.hint:
            console.tell(narration.hint_saying(game.hint))
            if not console.is_spoken:
                console.say(game.hint.notation(console.names_r1c1))
            if game.hints_used == 1:  # after that, the player knows
                console.say(f"Type hint again for {'the move' if game.hint.is_whole else 'more'}.")
        elif outcome.what is What.LISTED:
            index = self._session.choose("All steps", narration.steps_menu(game.listed))
            if index is not None:
                self._do(Command(Verb.SHOW_STEP, [index]))
        elif outcome.what is What.MISTAKES:
            self._offered, saying = Verb.REWIND, narration.check_saying(outcome)
            console.tell(saying._replace(text=f"{saying.text} Type y or n."))
        elif game.phase is Phase.PAUSED:
            warning = f"{narration.NO_RECORD} " if could_set_record else ""
            text = f"{narration.PAUSED.text} {warning}Type resume."
            console.tell(narration.PAUSED._replace(text=text))
        elif outcome.what is What.NOTHING:
            console.say(_NOTHING_TO.get(command.verb, "That changes nothing."))
        elif command.verb is Verb.TRIAL and game.history.in_trial:
            console.say("A trial begins. Type trial again to keep it, or go back.")
        else:
            self._report(outcome)

    def _report(self, outcome: Outcome) -> None:
        """Say what has changed on the board, and any clash that has come of it."""
        remark = narration.remark(outcome, "Type fill", "Type undo")
        # The solver and a hint that places a digit say themselves what has changed.
        is_said = bool(outcome.digit)
        self._console.say(
            _FIRST_WORD.get(outcome.what, ""),
            remark,
            "" if is_said else narration.change(outcome),
            narration.clashes(outcome),
            narration.newly_wrong(outcome, self._game.known_mistakes.entries),
            narration.FULL_BUT_WRONG if outcome.after.is_full_but_wrong else "",
        )

    def end(self) -> "Review":
        """End the game, and give its result: the solution, or else the win against par."""
        from ninefold.review import words  # slow to import
        from ninefold.review.review import Review

        game, console, session = self._game, self._console, self._session
        game.abandon()  # if the input has ended
        review = Review(game, session.player)
        if game.phase is Phase.WON or console.is_terminal:
            review.finish()
        console.tell(words.result(review, session.settings.hide_strength))
        if game.phase is Phase.GIVEN_UP:
            self._show(Position(game.mistakes().solution))
        console.say(review.trouble)
        return review
