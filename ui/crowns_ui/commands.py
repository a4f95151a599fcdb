"""The one table of menus, commands and shortcuts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from crowns_ui import about
from crowns_ui.creation import ways

if TYPE_CHECKING:
    from crowns_ui.window import Window

Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[["Window"], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    needs_campaign: bool = True
    starts_group: bool = False


UNDO = Command("&Undo", lambda window: window.desk.undo(), (Key.Undo,))
REDO = Command("&Redo", lambda window: window.desk.redo(), (Key.Redo,))

MENUS: dict[str, tuple[Command, ...]] = {
    "&File": (
        Command("&New campaign…", lambda window: window.show_welcome(), (Key.New,), needs_campaign=False),
        Command("&Open…", lambda window: window.ask_to_open(), (Key.Open,), needs_campaign=False),
        Command("Save a &copy…", lambda window: window.recovery.save_copy(), ("Ctrl+Shift+S",)),
        Command("Bac&kups…", lambda window: window.recovery.show_backups(), needs_campaign=False),
        Command("&Import…", lambda window: window.workspace.ask_to_import(), ("Ctrl+Shift+I",), starts_group=True),
        Command("&Export the campaign…", lambda window: window.workspace.export_campaign()),
        Command("Export the li&brary…", lambda window: window.workspace.export_library()),
        Command("Export the &journal…", lambda window: window.workspace.export_journal()),
        Command("&Print…", lambda window: window.workspace.show_print(), (Key.Print,), starts_group=True),
        Command("C&lose the campaign", lambda window: window.show_welcome(), (Key.Close,), starts_group=True),
        Command("&Quit", lambda window: window.close(), ("Ctrl+Q",), needs_campaign=False),
    ),
    "&Edit": (
        UNDO,
        REDO,
        Command("Add an &item…", lambda window: window.workspace.add_item(), ("Ctrl+I",), starts_group=True),
    ),
    "&Party": (
        Command("&Roll an adventurer", lambda window: ways.roll(window.desk), ("Ctrl+R",)),
        Command("Make one &step by step", lambda window: ways.guide(window.desk), ("Ctrl+Shift+R",)),
        Command("Add a &blank sheet", lambda window: ways.blank(window.desk)),
    ),
    "&Table": (
        Command("Roll any &dice", lambda window: window.workspace.panel.dice_box.field.setFocus(), ("Ctrl+D",)),
        Command("Let a &turn pass", lambda window: window.workspace.pass_time(), ("Ctrl+T",)),
        Command("Players’ &window", lambda window: window.workspace.show_players_window(), ("Ctrl+Shift+P",)),
        Command("&House rules", lambda window: window.workspace.show_house_rules()),
    ),
    "&Help": (
        Command("&Rules reference", lambda window: window.workspace.panel.open_reference(), ("F1",)),
        Command("&Keys", about.show_keys, ("Ctrl+/",), needs_campaign=False),
        Command("&About Crowns Desktop", about.show_about, needs_campaign=False),
    ),
}
