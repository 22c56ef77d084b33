"""Making Textual's bindings, and how a key is written.

A binding's `description` is its label in the key bar, where it appears if `show` is set. Its
`tooltip` is its line on the help page. Its `id` is what a key map changes it by.
"""

from collections.abc import Iterable
from typing import Any

from textual.binding import Binding, BindingType
from textual.keys import format_key

from ninefold.play import actions
from ninefold.play.actions import Action

INTERRUPT_KEYS = "ctrl+c,ctrl+q"  # they work on every screen

GAME_KEYS = {action.id: action.keys for action in actions.IN_A_GAME}  # the usual ones, by id
# With vim keys, hjkl move, and so the hint is on H.
VIM_KEYMAP = {"left": "left,h", "down": "down,j", "up": "up,k", "right": "right,l", "hint": "H"}

# How the screen writes a key, where Textual would write it otherwise.
_KEY_NAMES = {
    "escape": "Esc",
    "enter": "Enter",
    "backspace": "Backspace",
    "delete": "Delete",
    "full_stop": ".",
    "backslash": "\\",
    "minus": "-",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def key_name(key: str) -> str:
    """A key as the screen writes it: "?" for "question_mark", and "Ctrl+Z" for "ctrl+z"."""
    name = _KEY_NAMES.get(key) or format_key(key)
    return name.title() if name == key and len(name) > 1 else name


def bind(
    id: str,
    keys: str,
    action: str = "",
    *,
    label: str = "",
    help: str = "",
    show: bool = True,
    **options: Any,
) -> Binding:
    """A binding. Its action is its id unless one is given, and it needs a label to be shown.

    The other options are Textual's, such as `priority`.
    """
    is_shown = show and bool(label)
    return Binding(keys, action or id, label, show=is_shown, tooltip=help, id=id, **options)


def binding_for(action: Action) -> Binding:
    """The binding for a controller's action."""
    return bind(
        action.id,
        action.keys,
        f"take({action.id!r})",
        label=action.label,
        help=action.help,
        key_display=action.key_label or None,
        group=Binding.Group(action.group) if action.group else None,
    )


def bindings_for(its_actions: Iterable[Action]) -> list[BindingType]:
    """A screen's bindings for all of a controller's actions: one for each id."""
    return list({action.id: binding_for(action) for action in its_actions}.values())


# For screens with no board. Esc and ? have the same labels everywhere.
BACK = bind("back", actions.BACK.keys, "app.pop_screen", label="Back", help="go back")
HELP = bind("help", actions.HELP.keys, "app.help", label="Help")
QUIT = bind("quit", actions.QUIT.keys, "app.give_up", label="Give up", help=actions.QUIT.help)
