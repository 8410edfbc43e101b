"""Spoken help, a page at a time, so that nobody has more than three things to hold in mind."""

from collections.abc import Iterable, Iterator

from tablevoice.conversation import words
from tablevoice.conversation.stage import Stage
from tablevoice.language.words import plain
from tablevoice.narration.cues import Speech
from tablevoice.rules.engine.steps import Event, Offer, Tier, choices

MOST_CHOICES = 3
_MOST_PHRASES = 9  # of what a prompt asks for
# Each has a line that names it and its neighbours. A page is said only where its intent is offered.
_PAGES = ("SetTimer", "ListenFor", "Repeat", "TeachUs", "Slower", "ChangeVoice", "Leave", "Stop")


def _counts(offer: Offer) -> bool:
    values = offer.slots[0][1] if offer.slots else ()
    return offer.tier is Tier.ASKED and len(values) > MOST_CHOICES and all(isinstance(each, int) for each in values)


def first_page(stage: Stage) -> list[Event]:
    """Puts the question more simply, with a few answers to it. Returns the pages of other answers."""
    said = " ".join(each.text for each in stage.tell([stage.wait.prompt], "again") if isinstance(each, Speech))
    offers = stage.wait.offers
    phrases = list(dict.fromkeys(filter(None, map(stage.phrase, choices(o for o in offers if not _counts(o))))))
    fresh = [each for each in phrases if f" {plain(each).strip()} " not in f" {plain(said)} "][:_MOST_PHRASES]
    room = max(0, MOST_CHOICES - sum(each not in fresh for each in phrases[:_MOST_PHRASES]))
    for each in [each for each in offers if _counts(each)][:1]:
        stage.tell([words.CanSayNumber(int(min(each.slots[0][1])), int(max(each.slots[0][1])))])
        room = 0
    stage.tell([words.CanSay(tuple(fresh[:room]))] if fresh[:room] else [])
    return [words.CanSay(tuple(fresh[at : at + MOST_CHOICES])) for at in range(room, len(fresh), MOST_CHOICES)]


def _always(offers: Iterable[Offer]) -> Iterator[Event]:
    offered = {each.kind.__name__ for each in offers}
    return (words.CanAlwaysSay(page) for page in _PAGES if page in offered)


class Help:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._pages: list[Event] = []

    def start_again(self) -> None:
        self._pages = []

    def say(self, offers: Iterable[Offer]) -> None:
        stage = self._stage
        if self._pages:
            stage.tell([self._pages.pop(0)])
        elif stage.wait.until_spoken or stage.clock.paused:
            stage.aside(next(_always(each for each in offers if each.kind is words.Repeat)))
            return
        else:
            self._pages = [*first_page(stage), *_always(offers)]
        if not self._pages:
            stage.aside()
        elif stage.seconds_left is None:
            stage.tell([words.MoreHelp()])
