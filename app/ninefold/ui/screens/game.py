"""The game screen."""

from collections.abc import Iterable
from datetime import date

from textual.geometry import Offset

from ninefold.core.grid import ROW_LETTERS
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.play.banks import new_game
from ninefold.play.clock import clock_face
from ninefold.play.game import Game, Origin, Phase
from ninefold.play.position import Position
from ninefold.storage.store import StorageError
from ninefold.storage.times import record_win
from ninefold.ui.keys import DIGIT_KEYS, QUIT_KEYS, Command
from ninefold.ui.looks import Look, game_looks
from ninefold.ui.screens.board_page import BoardPage
from ninefold.ui.screens.game_cards import COMMANDS, game_card, status_message
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_PASTED_KEYS = {" ": "space", "\t": "tab"}  # pasted characters that Textual has a name for


class GamePage(BoardPage):
    """Passes keys to a `Game`, and shows it."""

    def __init__(self, game: Game) -> None:
        """Show a game."""
        super().__init__(game)
        self.game = game  # the controller
        self._typed = ""  # the start of a command that takes several keys: "g", "gB" or "f"
        self._record: str | None = None  # what the win did to the best times, once it is counted
        self._drawn: object = None  # what had changed by itself when the screen was last drawn

    # What there is to see

    def commands(self) -> Iterable[Command]:
        """The keys of the game's phase."""
        return COMMANDS[self.game.phase]

    def looks(self) -> list[Look]:
        """The cells."""
        return game_looks(self.game)

    def card(self) -> Card:
        """The hint, a question, or the outcome."""
        return game_card(self.game, self._record or "")

    def celebrates(self) -> bool:
        """Whether the game is won."""
        return self.game.phase is Phase.WON

    def facts(self) -> Facts:
        """The level, the clock, the mode and the counts."""
        game = self.game
        level = game.level.title if game.level else "Custom"
        title = f"Daily {level}" if game.origin is Origin.DAILY else level
        clock = "" if self.ninefold.settings.hide_clock else clock_face(game.clock.seconds)
        mode = "Notes" if game.notes_mode else "Digits"
        if self._typed:
            mode = "Highlight _" if self._typed == "f" else f"Go to {self._typed[1:]:_<2}"
        mode, unusual = ("", False) if game.over else (mode, mode != "Digits")
        given_up = game.phase is Phase.GIVEN_UP
        position = Position(game.mistakes().solution) if given_up else game.position
        facts = Facts(title, clock, position, game.cursor, mode, position.digits_left(), unusual)
        return facts._replace(message=status_message(game))

    def tick(self) -> None:
        """Run the clock, grade the puzzle, and redraw if either shows."""
        self.game.tick(visible=self.is_active and not self.too_small)
        self.game.think()
        state = (int(self.game.clock.seconds), self.game.grade)
        if state != self._drawn and self.is_active:
            self._drawn = state
            self.redraw()

    def tell(self, message: str) -> None:
        """Show a message in the panel."""
        self.game.message = message

    # Input

    def press(self, key: str) -> None:
        """Take a key. The first that wins the game also counts the win."""
        game = self.game
        game.message, game.clear_notes = "", self.ninefold.settings.auto_clear_notes
        game.tick(visible=True)
        typed, self._typed = self._typed, ""
        if typed and (len(key) == 1 or key in ("escape", "backspace")):
            self._go_on(typed, key)
        else:
            super().press(key)
        game.tick(visible=True)
        if game.phase is Phase.WON and self._record is None:
            self._record = self._count_win()

    def _go_on(self, typed: str, key: str) -> None:
        """Take the next key of "g b 7" or "f 4". A wrong one calls it off, and does no more."""
        if typed == "g" and key.isalpha() and len(key) == 1:
            self._typed = typed + key.upper()[0]  # even if no row, or the digit would be placed
        elif typed == "f" and key in DIGIT_KEYS:
            self.game.highlight = int(key)
        elif typed[1:] in tuple(ROW_LETTERS) and key in DIGIT_KEYS:
            self.game.cursor = 9 * ROW_LETTERS.index(typed[1]) + int(key) - 1

    def _count_win(self) -> str:
        """Store the win, and say how it ranks."""
        game = self.game
        if game.origin is Origin.CUSTOM or game.level is None:
            return ""
        try:
            seconds = int(game.clock.seconds)
            place = record_win(game.level, seconds, date.today(), game.can_set_record)
        except StorageError as error:
            return f"The win was not stored. {error}"
        return {None: "", 1: "A new best time!"}.get(place, f"Number {place} in your best times.")

    def paste(self, text: str) -> None:
        """Take pasted text as keys. It may not answer a question, or go on to another screen."""
        if not all(character.isalnum() or character.isspace() for character in text):
            self.game.message = "That paste is not a run of keys."
            return
        for character in text:
            if self.game.phase is not Phase.PLAYING or self.ninefold.navigating:
                break
            self.press(_PASTED_KEYS.get(character, character))

    def while_small(self) -> tuple[str, tuple[str, ...]]:
        """The question whether to give up is still asked."""
        if self.game.phase is Phase.QUITTING:
            return "Give up? y/n", ("y", "n", *QUIT_KEYS)
        return "q exits" if self.game.over else "", ("q", *QUIT_KEYS)

    def click_at(self, point: Offset) -> None:
        """A click calls off a command that is half typed."""
        self._typed = ""
        super().click_at(point)

    # Commands

    def do_go_to(self) -> None:
        """Wait for a cell's name."""
        self._typed = "g"

    def do_highlight(self) -> None:
        """Wait for a digit to highlight."""
        self._typed = "f"

    def do_digit(self, key: str) -> None:
        """Place a digit, or toggle a note."""
        self.game.enter(int(key))

    def do_erase(self) -> None:
        """Erase."""
        self.game.erase()

    def do_notes(self) -> None:
        """Switch between digits and notes."""
        self.game.notes_mode = not self.game.notes_mode

    def do_fill_notes(self) -> None:
        """Fill in the notes."""
        self.game.fill_notes()

    def do_hint(self) -> None:
        """Ask for a hint, or for more of it."""
        self.game.ask_hint()

    def do_solve_cell(self) -> None:
        """Have the solver fill the cell."""
        self.game.solve_cell()

    def do_check(self) -> None:
        """Check the entries."""
        self.game.check()

    def do_rewind(self) -> None:
        """Go back to before the first mistake."""
        self.game.rewind()

    def do_pause(self) -> None:
        """Pause."""
        self.game.pause()

    def do_resume(self) -> None:
        """Play on."""
        self.game.resume()

    def do_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, offer to quit."""
        if not self.game.cancel():
            self.do_quit()

    def do_quit(self) -> None:
        """Ask whether to give up."""
        self.game.ask_to_quit()

    def do_give_up(self) -> None:
        """Show the solution."""
        self.game.give_up()

    def do_settings(self) -> None:
        """Open the settings, over the game."""
        from ninefold.ui.screens.settings import SettingsPage  # not needed for the first frame

        self.ninefold.open(SettingsPage())

    def do_new_game(self) -> None:
        """Start another game of the same level."""
        self.ninefold.play(new_game(self.game.level or DEFAULT_LEVEL))

    def do_menu(self) -> None:
        """Go to the main menu."""
        self.ninefold.show_menu()
