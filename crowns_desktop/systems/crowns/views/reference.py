"""The rules reference: our own summaries, and every card, feat and follower."""

from collections.abc import Mapping, Sequence

from crowns_desktop.engine.content import library
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.item import CONDITION, FEAT
from crowns_desktop.systems.crowns import catalog
from crowns_desktop.systems.crowns.catalog import feats
from crowns_desktop.systems.crowns.character import conditions, own_feats
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.trade import hiring
from crowns_desktop.systems.crowns.views.faces import face
from crowns_desktop.systems.crowns.vocabulary.feat import Feat
from crowns_desktop.views.sheet import Entry


def _feat(feat: Feat) -> Entry:
    cost = (
        f"{', '.join(f'{price:,}' for price in feat.prices)} xp{f'; needs {feat.requirement}' if feat.requires else ''}"
    )
    return Entry(feat.name, f"{feat.text(len(feat.ranks))} ({cost}.)")


def every_feat(campaign: Campaign) -> list[Entry]:
    return [_feat(feat) for feat in (*feats().values(), *own_feats.in_library(campaign).values())]


def reference(campaign: Campaign) -> Mapping[str, Sequence[Entry]]:
    rules = {subject: [Entry(*row) for row in rows.items()] for subject, rows in catalog.data("reference").items()}
    cards = {
        catalog.HEADINGS[group]: [
            Entry(
                card.name, face(conditions.card_of(campaign, card.entry) if card.kind == CONDITION else card).explained
            )
            for card in cards
        ]
        for group, cards in catalog.groups().items()
    }
    own = [Entry(card.name, face(card).rule) for card in library.cards(campaign) if card.kind != FEAT]
    return {
        **rules,
        "Feats": every_feat(campaign),
        "Magic and fine items": [Entry(make.name, make.text) for make in gear.makes().values()],
        "Followers": [Entry(role.name, f"{role.text} {hiring.terms(role)}.") for role in hiring.for_hire().values()],
        **cards,
        **({library.HOMEBREW: own} if own else {}),
    }
