"""The player's settings."""

from typing import NamedTuple

from platformdirs import user_config_path

from ninefold.storage.store import Document, FaultError, StorageError, Store

THEMES = ("dark", "auto", "light", "high-contrast", "terminal")  # as they are stored
# Those that matter in plain mode.
WORDED_SETTINGS = (
    "hide_strength",
    "show_wrong_digits",
    "auto_clear_notes",
    "r1c1",
    "plain",
    "spoken_board",
)


class Settings(NamedTuple):
    """The field names are the file's keys."""

    theme: str = "auto"  # one of THEMES; "auto" is dark or light, as the terminal is
    vim_keys: bool = False  # h, j, k and l move, and the hint is on H
    hide_clock: bool = False  # it still runs
    hide_strength: bool = False  # and par; they are still worked out
    pause_unfocused: bool = True  # a game pauses when the terminal loses the focus for a while
    auto_clear_notes: bool = True  # a placed digit leaves the notes of its peers
    show_wrong_digits: bool = False  # at once, and not only on a check
    mark_impossible_notes: bool = False  # those whose digit a peer holds
    drawn_board: bool = True  # the board is an image, if the terminal shows images
    packed_notes: bool = False  # in a large cell, notes sit together, and not as on a keypad
    shade_peers: bool = False  # the cursor's row, column and box
    celebrations: bool = True  # flashes for what is finished, and for a win
    simple_glyphs: bool = False  # only characters that every font has
    r1c1: bool = False  # cells are named r1c1, and not A1
    plain: bool = False  # line by line, and not on the full screen
    spoken_board: bool = False  # in plain mode, a board is nine sentences and has no frame
    keys: object = None  # the key map, as the file has it; `ui.keymap` checks it


def _parse(document: Document) -> Settings:
    """The settings in a document. One that is missing has its default."""
    defaults = Settings()._asdict()
    values = defaults | {name: document[name] for name in defaults if name in document}
    for name, default in defaults.items():
        if isinstance(default, bool) and not isinstance(values[name], bool):
            raise FaultError(f'"{name}" must be true or false')
    if values["theme"] not in THEMES:
        raise FaultError(f'"theme" must be one of {", ".join(THEMES)}')
    return Settings(**values)


def settings_store() -> Store[Settings]:
    """The file of the settings."""
    return Store(user_config_path("ninefold", appauthor=False) / "settings.json", _parse)


def load_settings() -> tuple[Settings, str]:
    """The stored settings, or else the defaults and what is wrong with the file."""
    try:
        return settings_store().load(), ""
    except StorageError as error:
        return Settings(), str(error)


def has_chosen(name: str) -> bool:
    """Whether the player has ever set a setting. With a damaged file, they are taken to have."""
    try:
        return Store(settings_store().path, lambda document: name in document).load()
    except StorageError:
        return True


def change_setting(
    settings: Settings, name: str, direction: int, store: bool = True
) -> tuple[Settings, str]:
    """The settings with one moved a value on (1) or back (-1), and any trouble in storing it."""
    if name == "theme":
        value: str | bool = THEMES[(THEMES.index(settings.theme) + direction) % len(THEMES)]
    else:
        value = not getattr(settings, name)
    return set_setting(settings, name, value, store)


def set_setting(
    settings: Settings, name: str, value: str | bool, store: bool = True
) -> tuple[Settings, str]:
    """The settings with one changed, and any trouble in storing it."""
    trouble = ""
    try:
        if store:
            settings_store().update(lambda document: document.update({name: value}))
    except StorageError as error:
        trouble = f"Changed for now only. {error}"
    return settings._replace(**{name: value}), trouble  # type: ignore[arg-type]
