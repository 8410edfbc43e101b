"""Loads the Power Cards: ours, and the family's."""

from tablevoice.files import folders, library
from tablevoice.files.document import Document, read_document
from tablevoice.games.pokemon.contest.cards import CardBox, PowerCard
from tablevoice.rules.engine.records import as_key

FILE = "stories/pokemon/cards.yaml"


def load_cards(document: Document) -> tuple[PowerCard, ...]:
    return document.as_record(CardBox).cards


def check_cards(document: Document) -> None:
    """In play a figure that is left blank is 0, which is seldom what was meant."""
    blank = (place for place in document.blanks if place[-1] in ("hits", "heal"))
    document.refuse((place, f"`{place[-1]}:` has no number after it: give it one, or remove it") for place in blank)
    load_cards(document)


def our_power_cards() -> tuple[PowerCard, ...]:
    return load_cards(read_document(folders.shipped() / FILE))


def power_cards() -> tuple[PowerCard, ...]:
    """The family's add to ours, which our episodes need. Theirs take the places of ours of the same name."""
    cards: list[PowerCard] = []
    for box in library.load_named(FILE, load_cards):
        places = list(range(len(cards)))
        for card in box:
            place = next((each for each in places if as_key(cards[each].name) == as_key(card.name)), None)
            if place is None:
                cards.append(card)
            else:
                cards[place] = card if card.can else card.model_copy(update={"can": cards[place].can})
                places.remove(place)
    return tuple(cards)
