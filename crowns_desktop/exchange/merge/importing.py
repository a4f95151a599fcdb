"""An import as a rule: one step, which is refused whole or saved whole."""

from collections.abc import Sequence

from crowns_desktop.engine import invariants
from crowns_desktop.engine.play import Play
from crowns_desktop.exchange.incoming import Incoming, naming
from crowns_desktop.exchange.merge import merge_cards, merge_party, merge_records, merge_rules, placing, validate_import
from crowns_desktop.exchange.report import Outcome, summary
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.progress import tracked
from crowns_desktop.systems.registry import system_named


class Import:
    """A rule. After it has run, `outcomes` says what it did."""

    def __init__(self, incoming: Incoming, new_file: bool = False) -> None:
        self.incoming = incoming
        self.outcomes: Sequence[Outcome] = ()
        self._new_file = new_file

    def __call__(self, play: Play) -> None:
        incoming = self.incoming
        play.name = f"import {incoming.file_name}"
        restoring = incoming.scope == "campaign" and not play.campaign.characters
        with naming(f"Could not import {incoming.file_name}"):
            self.outcomes = self._merge(play, restoring)
        if not play.changes():
            return
        for image in tracked(incoming.images.values(), "Adding the pictures"):
            play.keep_image(image)
        if restoring:
            play.lines[:] = incoming.log
        else:
            play.log(f"Imported {incoming.file_name}", summary(self.outcomes))

    def _merge(self, play: Play, restoring: bool) -> list[Outcome]:
        incoming, before, theirs = self.incoming, play.campaign, self.incoming.settings
        outcomes: list[Outcome] = []
        if theirs and theirs.system != play.campaign.settings.system:
            raise Refusal(f"It is for {system_named(theirs.system).name}, and this campaign plays {play.system.name}.")
        if theirs and (restoring or self._new_file):
            outcomes += merge_rules.take_settings(play, theirs, whole=restoring)
        elif theirs and incoming.scope == "campaign":
            outcomes.append(Outcome("skipped", theirs.name, "This campaign keeps its name, clock, house rules and log"))
        if incoming.scope == "campaign" or self._new_file:
            outcomes += merge_rules.take_charts(play, incoming, may_replace=restoring)
        shelved = merge_cards.merge(play, incoming.cards, may_update=incoming.scope != "character")
        tiles, left_out = merge_party.merge(play, incoming, shelved.new_ids)
        for character in tracked(incoming.characters, "Checking the slots"):
            with validate_import.trying(character.name):
                play.system.inventory.zones(play.campaign, play.character(character.id))
        kept = merge_records.merge(play, before, incoming)
        placing.untangle(play, tiles)
        with validate_import.trying("The party"):
            if theirs and incoming.characters:
                merge_rules.follow_own_rules(play, theirs)
            invariants.settle(play)
        validate_import.prove(play, shelved.changed)
        return [*outcomes, *merge_party.outcomes(play, before, incoming, left_out), *shelved.outcomes, *kept]
