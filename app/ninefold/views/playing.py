"""The controller of a game in play. `Game` has the rules, and this says what they look like."""

from functools import partial
from typing import Any

from ninefold import about
from ninefold.core.slices import Job
from ninefold.core.tags import time_tag
from ninefold.logic.levels import Level
from ninefold.play import actions, narration, pencil
from ninefold.play.actions import Action
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Outcome, Phase, Question, Verb, What, leading_to, told
from ninefold.play.cursor import Mode
from ninefold.play.finishing import why_no_finish
from ninefold.play.game import Game
from ninefold.storage.settings import Settings
from ninefold.views import tools
from ninefold.views.hint_scenes import hint_scene
from ninefold.views.scene import Scene
from ninefold.views.scenes import playing_scene, with_impossible_notes, with_mistakes, with_trial
from ninefold.views.view import (
    Card,
    Controller,
    Facts,
    Focus,
    Offer,
    View,
    Viewer,
    hint_keys,
    left_to_front_end,
)
from ninefold.words import Choices, Item, Saying, Tone

_KEEP = actions.TRIAL.called("Keep")  # what that key does during a trial
_PUT_DOWN = actions.CANCEL.called("Put it down")  # and that one while a digit is held
_ASK_TO_GIVE_UP = Outcome(What.TOLD, question=Question(narration.GIVE_UP, Verb.GIVE_UP))
_ASK_TO_SOLVE = Outcome(What.TOLD, question=Question(narration.SOLVE_CELL, Verb.SOLVE_CELL))
# What a digit key does in each mode.
_WRITING = {Mode.DIGITS: "Place", Mode.NOTES: "Note", Mode.MARKS: "Mark", Mode.COLOURS: "Colour"}


class Playing(Controller):
    """Every key of a game works from the start, but each is shown only once it is useful."""

    ACTIONS = actions.IN_A_GAME  # by job
    ABOUT = about.GAME  # for help

    def __init__(self, game: Game) -> None:
        """Start with the tools' buttons hidden."""
        self.game = game  # the rules and the state
        self.shows_tools = False  # whether the card has a button for each tool
        self._has_asked = False  # whether the player has been warned about Solve cell

    # Doing

    def use_settings(self, settings: Settings) -> None:
        """Take the settings that change how the game is played."""
        self.game.use_settings(settings.auto_clear_notes, settings.show_wrong_digits)

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now."""
        return self.game.takes(verb)

    def do(self, command: Command) -> Outcome:
        """Carry out a command, and put what came of it into words."""
        game, cost = self.game, self.cost_of_pausing if command.verb is Verb.PAUSE else ""
        if command.verb is Verb.SOLVE_CELL and self._asks_before_solving(command):
            return _ASK_TO_SOLVE
        outcome = game.do(command)
        if command.verb is Verb.CANCEL and outcome.what is What.NOTHING:
            return _ASK_TO_GIVE_UP
        heard = cost or narration.for_listener(command.verb, outcome, game)
        outcome = outcome._replace(words=narration.remark(outcome), heard=heard)
        if outcome.what is What.LISTED:
            return leading_to(Choices("All steps", about.ALL_STEPS, self._steps()))
        if outcome.what is What.MISTAKES:
            outcome = outcome._replace(question=narration.rewind_question(outcome))
        return outcome

    def _asks_before_solving(self, command: Command) -> bool:
        """Whether to ask first. That is once in a game, and only if a record is at stake."""
        game = self.game
        if self._has_asked or not (game.can_set_record and game.takes(command.verb)):
            return False
        if command.cell is not None:
            game.cursor.go_to(command.cell)
        self._has_asked = not game.givens[game.cursor.cell]
        return self._has_asked

    def _steps(self) -> list[Item]:
        """The steps that are listed, to choose one from."""
        return [
            Item(
                hint.technique.tag,
                partial(self.do, Command(Verb.SHOW_STEP, [n])),
                hint.outcome,
                hint.outcome,
            )
            for n, hint in enumerate(self.game.listed)
            if hint.technique
        ]

    def paste(self, text: str) -> Outcome:
        """Write pasted digits. A paste is never taken for keys, whose letters would be commands."""
        command = pencil.pasted(text, self.game.cursor)
        return self.do(command) if command else told(narration.NOT_PASTED)

    def _toggle_tools(self) -> None:
        """Show or hide the tools' buttons."""
        self.shows_tools = not self.shows_tools

    @property
    def job(self) -> Job[Any] | None:
        """The search for a hint, or else the grading of the puzzle."""
        game = self.game
        return game.search or (None if game.grading.done else game.grading)

    @property
    def running_clock(self) -> Clock:
        """The game's clock."""
        return self.game.clock

    @property
    def cost_of_pausing(self) -> str:
        """The chance of a record, if there still is one."""
        return narration.NO_RECORD if self.game.can_set_record else ""

    def set_visible(self, visible: bool) -> None:
        """Run the clock, or stop it."""
        self.game.set_visible(visible)

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock."""
        self.game.set_back(seconds)

    # Showing

    def view(self, viewer: Viewer) -> View:
        """The board, the clock, any hint, and the keys that matter now."""
        game = self.game
        return View(
            self._scene(viewer),
            self._facts(viewer),
            self._card(viewer),
            self._offers(),
            self._featured(viewer),
            game.position,
            game.givens,
            game.cursor,
            Focus(whole=game.start.grid),
            game.hint.technique if game.hint else None,
        )

    def _offers(self) -> list[Offer]:
        """In a pause, there is only going on or giving up."""
        cursor, position = self.game.cursor, self.game.position
        always = [Offer(actions.QUIT, lambda: _ASK_TO_GIVE_UP), Offer(actions.HELP)]
        if self.game.phase is Phase.PAUSED:
            return [*self.commands([actions.RESUME]), *always]
        return [
            *self.commands(self.ACTIONS),
            *tools.moving(cursor, position),
            *tools.solving(cursor, position),
            tools.notes_mode(cursor),
            Offer(actions.TOOLS, self._toggle_tools),
            *left_to_front_end(*actions.SCROLL, actions.COPY, actions.SETTINGS),
            *always,
        ]

    def _scene(self, viewer: Viewer) -> Scene:
        """The board, unless a pause hides it."""
        game, settings = self.game, viewer.settings
        if game.phase is Phase.PAUSED:
            return Scene()
        scene = playing_scene(game.position, game.givens, game.cursor, settings.shade_peers)
        if game.hint:
            scene = hint_scene(scene, game.position, game.givens, game.hint)
        if game.hint and game.hint.shown:
            return scene
        scene = with_trial(scene, game.history.tentative)
        if settings.mark_impossible_notes:
            scene = with_impossible_notes(scene, game.position)
        return with_mistakes(scene, game.known_mistakes)

    def _facts(self, viewer: Viewer) -> Facts:
        """The level, the clock and the verdicts."""
        game = self.game
        clock = "" if viewer.settings.hide_clock else time_tag(game.clock.seconds)
        message = narration.FULL_BUT_WRONG if game.position.is_full_but_wrong else viewer.message
        title = "Trial" if game.history.in_trial else narration.game_title(game)
        # A wrong digit may break no rule. The verdicts over its correction would seem to deny it.
        is_correcting = game.hint is not None and game.hint.step is None
        verdicts = not (is_correcting and game.position.conflicts.valid)
        return Facts(title, clock, verdicts=verdicts, message=message)

    def _card(self, viewer: Viewer) -> Card:
        """The hint, the tools, or else the status."""
        game = self.game
        if game.phase is Phase.PAUSED:
            return Card(narration.PAUSED)
        if game.hint:
            return Card(narration.hint_saying(game.hint), hint=game.hint)
        if game.search:
            return Card(narration.search_saying(game))
        if self.shows_tools:
            says = Saying("Tools", tone=Tone.QUIET)
            return Card(says, self._tools(), footnote=viewer.message)
        return self._status(viewer.message)._replace(is_minor=True, is_status=True)

    def _status(self, message: str) -> Card:
        """The message, with the keys that matter now."""
        game = self.game
        if game.position.is_full_but_wrong:
            says = Saying("Not yet", narration.FULL_BUT_WRONG, tone=Tone.BAD)
            return Card(says, [actions.HINT.called("Ask for a hint"), actions.ERASE])
        if game.history.in_trial:
            says = Saying("Trial", message, "New entries are tentative.")
            return Card(says, [_KEEP, actions.GO_BACK, actions.TOOLS])
        if game.cursor.mode is Mode.COLOURS:
            what = "cells. Highlight a digit to colour that instead"
            if digit := game.cursor.highlight:
                what = f"the {digit} in a cell"
            says = Saying("Colours", message, f"Keys 1 to 4 colour {what}.", Tone.QUIET)
            return Card(says, [actions.UNCOLOUR, actions.COLOURS.called("Done"), actions.TOOLS])
        if digit := game.cursor.highlight:
            says = narration.holding(digit, game.cursor.pairs, message)
            return Card(says, [_PUT_DOWN, actions.NEXT_DIGIT, actions.TOOLS])
        if not game.position.conflicts.valid:
            says = narration.clash_saying(game.position.conflicts, game.cursor.cell, message)
            return Card(says, self._useful())
        if not why_no_finish(game.position, game.givens, game.level):
            says = narration.NEARLY_THERE._replace(lead=message)
            return Card(says, [actions.FINISH, actions.TOOLS])
        return Card(
            Saying("Status" if message else "Keys", message, "", Tone.QUIET), self._useful()
        )

    def _useful(self) -> list[Action]:
        """The actions that this game has given a use for so far."""
        game, shown = self.game, []
        needs_notes = game.level is not None and game.level >= Level.DIFFICULT
        if needs_notes:
            shown += [actions.FILL, actions.HIGHLIGHT]
        if game.log or game.history.index:
            shown += [actions.ERASE, actions.UNDO]
        if game.history.can_redo:
            shown.append(actions.REDO)
        if game.position.grid != game.givens:
            shown.append(actions.CHECK)
        if game.cursor.mode is Mode.NOTES and not needs_notes:
            shown.append(actions.FILL)
        return [*shown, actions.TOOLS]

    def _tools(self) -> list[Action]:
        """A button for each tool, in named groups."""
        trial = (_KEEP, actions.GO_BACK) if self.game.history.in_trial else (actions.TRIAL,)
        groups = {
            "Write": (
                *(actions.NOTES, actions.MARKS.called("Marks"), actions.FILL.called("Fill")),
                *(actions.CLEAR_NOTES.called("Clear"), actions.PICK, actions.ERASE),
                *(actions.UNDO, actions.REDO),
            ),
            "Look and try": (
                *(actions.NEXT_DIGIT, actions.PAIRS, actions.LINKS),
                *(actions.COLOURS, actions.UNCOLOUR, *trial),
            ),
            "Get help": (
                *(actions.CHECK.called("Check"), actions.ALL_STEPS.called("Steps")),
                *(actions.SOLVE_CELL.called("Solve"), actions.FINISH),
            ),
            "The game": (
                *(actions.PAUSE, actions.COPY, actions.SETTINGS, actions.TOOLS.called("Hide")),
                actions.RESTART,
            ),
        }
        return [action._replace(group=name) for name, its in groups.items() for action in its]

    def _featured(self, viewer: Viewer) -> list[Action]:
        """The keys of a hint, or else how to move, place, note, ask and leave."""
        game, cursor = self.game, self.game.cursor
        if game.phase is Phase.PAUSED:
            return [actions.RESUME]
        if game.search:
            return [actions.CANCEL]
        if game.hint:
            return hint_keys(game.hint)
        if game.history.in_trial and not viewer.has_panel:  # there is no card to name these
            return [_KEEP, actions.GO_BACK, actions.HINT, actions.HELP]
        if cursor.highlight and not viewer.has_panel:
            holding = actions.CANCEL.called(f"Put {cursor.highlight} down")
            return [holding, actions.HINT, actions.TOOLS.called("More"), actions.HELP]
        arrows = "".join(action.key for action in actions.ARROWS)
        last = actions.WRITE[3 if cursor.writes is Mode.COLOURS else 8]
        digits = f"{actions.WRITE[0].key}-{last.key}"
        return [
            # A click on these two opens help, since neither stands for one key.
            Action("move", actions.HELP.keys, "Move", key_label=arrows),
            Action("write", actions.HELP.keys, _WRITING[cursor.writes], key_label=digits),
            actions.NOTES.called("Digits" if cursor.mode is Mode.NOTES else "Notes"),
            actions.HINT,
            # With no panel, the key bar is the mouse's only way to the other keys.
            *([] if viewer.has_panel else [actions.TOOLS.called("More")]),
            actions.HELP,
            actions.QUIT,
        ]
