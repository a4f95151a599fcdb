"""Saving the campaign, its library or one character as a file to hand to someone."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from crowns_desktop.exchange import campaign_json, items_csv, journal_markdown
from crowns_desktop.files import safe_stem, write_output
from crowns_desktop.model.item import Homebrew
from crowns_ui.desk import Desk
from crowns_ui.widgets.dialogs import ask_save_as

_JSON = {".json": "JSON, for Crowns Desktop"}


def campaign(desk: Desk, parent: QWidget) -> None:
    desk.finish_typing()
    file = desk.session.file
    name = desk.campaign.settings.name
    _save(desk, parent, name, _JSON, lambda _: campaign_json.export(desk.campaign, file.log(), file.image))


def character(desk: Desk, character_id: str, parent: QWidget) -> None:
    desk.finish_typing()
    name, image = desk.campaign.character(character_id).name, desk.session.file.image
    _save(desk, parent, name, _JSON, lambda _: campaign_json.export_character(desk.campaign, character_id, image))


def library(desk: Desk, parent: QWidget) -> None:
    def text(path: Path) -> str:
        if path.suffix.lower() == ".csv":
            return items_csv.export_library(desk.campaign)
        return campaign_json.export_library(desk.campaign, desk.session.file.image)

    desk.finish_typing()
    if desk.campaign.table(Homebrew):
        kinds = {**_JSON, ".csv": "CSV, for spreadsheets, without pictures"}
        _save(desk, parent, f"{desk.campaign.settings.name} library", kinds, text)
    else:
        desk.told.emit("The library has no cards of your own yet.")


def journal(desk: Desk, parent: QWidget) -> None:
    desk.finish_typing()
    name, log = f"{desk.campaign.settings.name} journal", desk.session.file.log
    _save(desk, parent, name, {".md": "Markdown"}, lambda _: journal_markdown.export(desk.campaign, log()))


def _save(desk: Desk, parent: QWidget, name: str, kinds: dict[str, str], text: Callable[[Path], str]) -> None:
    suggested = desk.session.file.path.with_name(f"{safe_stem(name)}{next(iter(kinds))}")
    if path := ask_save_as(parent, f"Export {name}", suggested, kinds):
        with desk.telling():
            write_output(path, text(path).encode())
            desk.told.emit(f"Exported {name} as {path.name}.")
