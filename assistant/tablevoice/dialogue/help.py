"""Spoken help, a page at a time, so that nobody has more than three things to hold in mind."""

from collections.abc import Iterable

from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.events import CanAlwaysSay, CanSay, CanSayNumber
from tablevoice.language.normalise import plain
from tablevoice.narration.cues import Speech
from tablevoice.rules.engine.steps import Event, Offer, Tier, choices

MOST_CHOICES = 3
_MOST_PHRASES = 9  # of what a prompt asks for
# Each intent has a line that names it and its neighbours. That page is said only where the intent is offered.
_GENERAL_PAGES = (
    *("SetTimer", "ListenFor", "AddPoints", "Repeat", "TeachUs"),
    *("Slower", "ChangeVoice", "Leave", "WantsToJoin", "Stop"),
)


def _asks_for_number(offer: Offer) -> bool:
    values = offer.slots[0][1] if offer.slots else ()
    return offer.tier is Tier.ASKED and len(values) > MOST_CHOICES and all(isinstance(each, int) for each in values)


def say_first_page(activity: Activity) -> list[Event]:
    """Puts the question more simply, with a few answers to it. Returns the pages of other answers."""
    wait, tell = activity.wait, activity.output.tell
    said = " ".join(each.text for each in tell([wait.prompt], "again") if isinstance(each, Speech))
    asked = choices(each for each in wait.offers if not _asks_for_number(each))
    phrases = list(dict.fromkeys(filter(None, map(activity.phrase, asked))))
    unsaid = [each for each in phrases if f" {plain(each).strip()} " not in f" {plain(said)} "][:_MOST_PHRASES]
    room = max(0, MOST_CHOICES - sum(each not in unsaid for each in phrases[:_MOST_PHRASES]))
    if numbers := next((each.slots[0][1] for each in wait.offers if _asks_for_number(each)), None):
        tell([CanSayNumber(int(min(numbers)), int(max(numbers)))])
        room = 0
    tell([CanSay(tuple(unsaid[:room]))] if unsaid[:room] else [])
    return [CanSay(tuple(unsaid[at : at + MOST_CHOICES])) for at in range(room, len(unsaid), MOST_CHOICES)]


def general_pages(offers: Iterable[Offer]) -> list[Event]:
    offered = {each.kind.__name__ for each in offers}
    return [CanAlwaysSay(page) for page in _GENERAL_PAGES if page in offered]


def choices_now(activity: Activity) -> list[Event]:
    """The answers to the question, in one short sentence."""
    offers = activity.wait.offers
    if numbers := next((each.slots[0][1] for each in offers if _asks_for_number(each)), None):
        return [CanSayNumber(int(min(numbers)), int(max(numbers)))]
    phrases = tuple(dict.fromkeys(filter(None, map(activity.phrase, choices(offers)))))
    # Leaving out just one would make it seem that there were no more.
    return [CanSay(phrases if len(phrases) == MOST_CHOICES + 1 else phrases[:MOST_CHOICES])] if phrases else []
