"""The language between a game and the table.

A game is a generator that reads like its rulebook. It yields an `Event` to tell what happened, a `Chance`
to have something drawn, and a `Wait` to say what can be said now. Nothing else reaches it, so the same
moves and draws always lead to the same state: undo and resume are replays.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from enum import IntEnum
from typing import Any, ClassVar, Literal, Protocol, TypeVar

T = TypeVar("T")
Value = str | int
Tapper = Literal["asked", "turn", "named", "anyone"]
_MOST_LISTED_NUMBERS = 200  # a wider range stays a range: its numbers are listened for in parts, which are added up


@dataclass(frozen=True)
class Event:
    """Something that happened. Its class names its line in stories/lines/, and its fields fill that line."""

    opens_scene: ClassVar[bool] = False  # "skip this part" goes as far as the next of these

    @property
    def outcome(self) -> tuple[str, ...] | None:
        """For an event that ends a game: those who have won, and none if everybody has lost."""
        return None

    @property
    def called_first(self) -> str | None:
        """For an event that awards the last race to somebody, which may overturn the referee's ruling."""
        return None


@dataclass(frozen=True)
class Result(Event):
    winner: str | None


@dataclass(frozen=True)
class Shown(Event):
    """Text for a grown-up's eyes. The terminal and the page show it, and the narrator never speaks it."""

    text: str
    note: bool  # about how to play, and not to be read aloud


@dataclass(frozen=True)
class Command:
    """Something that a player wants. Its class names its intent in intents/, and its fields are the slots.

    A subclass may set these class attributes, which tell hearing, the keys and the page how to treat it.
    """

    pressable: ClassVar[bool] = False  # a player's key makes this move, since it is the only one that there is
    any_shout: ClassVar[bool] = False  # any voice makes this move, whatever the words
    open_ended: ClassVar[bool] = False  # a word or two of any kind may follow its template, and fill the slot `rest`
    open_slot: ClassVar[str | None] = None  # any word or two may fill it, besides the values that are offered
    automatic: ClassVar[bool] = False  # no player makes this move, so an undo takes it back with the one before it
    drastic: ClassVar[bool] = False  # the table is asked whether it is sure
    harmless: ClassVar[bool] = False  # if it is mistaken, that costs no more than asking about it would
    urgent: ClassVar[bool] = False  # a need or a plea, which must never be taken for the answer to an open question
    conversational: ClassVar[bool] = False  # people say it to each other too, so amid their talk it is not answered
    sentence_values: ClassVar[bool] = False  # its first slot's values are whole sentences, to be compared by meaning
    by_topic: ClassVar[bool] = False  # where any words will do, those nearest in meaning to a value of its slot make it
    # How the page shows it: large only when asked for, always large, as a buzzer, as the box for typing, or not at all.
    button_style: ClassVar[Literal["usual", "large", "buzzer", "text box", "none"]] = "usual"
    # Whose phone has it: whoever is asked, the player in turn even if not asked, the player it names, or everyone's.
    tapped_by: ClassVar[Tapper] = "asked"
    player_slots: ClassVar[tuple[str, ...]] = ("player", "second", "third", "fourth")
    target_slots: ClassVar[tuple[str, ...]] = ()  # these may name a player too: the one whom it is aimed at
    other_slots: ClassVar[tuple[str, ...]] = ()  # each may be given in place of the first slot


class Elapsed(Command):
    """The clock's move: the timer ran out, or the narrator finished."""

    automatic = True


@dataclass(frozen=True)
class Move:
    command: Command
    at: float  # when it began, in seconds on the game's clock, which stands still in a pause


class Tier(IntEnum):
    ASKED = 0  # what the prompt asks for, and help lists
    ALLOWED = 1  # works, but is not listed
    REFUSED = 2  # understood, and answered with the reason why not


@dataclass(frozen=True)
class Offer:
    """A command that is listened for, with the values that its slots may take."""

    kind: type[Command]
    slots: tuple[tuple[str, Sequence[Value]], ...]
    tier: Tier = Tier.ASKED
    aliases: tuple[tuple[Value, tuple[str, ...]], ...] = ()
    # An offer with a reply is answered on the spot: the game never sees it, so it changes nothing.
    reply: Callable[[Any], Event] | None = field(default=None, compare=False)
    buttons: bool = True  # whether the page shows it
    heard: bool = True  # false for one that is only there for the page's buttons
    redundant: tuple[str, ...] = ()  # slots that cannot change the move, so hearing does not wait for them
    awaited: bool = False  # though it is not listed, hearing waits to see whether shorter words go on into it

    def admits(self, command: Command) -> bool:
        return type(command) is self.kind and all(
            (given := getattr(command, name)) is None or name == command.open_slot or given in values
            for name, values in self.slots
        )

    def unlisted(self) -> "Offer":
        return replace(self, tier=max(self.tier, Tier.ALLOWED))

    def answered(self, reply: Callable[[Any], Event]) -> "Offer":
        return replace(self.unlisted(), reply=reply)

    def refused(self, reply: Callable[[Any], Event]) -> "Offer":
        return replace(self, tier=Tier.REFUSED, reply=reply)

    def spoken_only(self) -> "Offer":
        return replace(self.unlisted(), buttons=False)

    def tapped_only(self) -> "Offer":
        return replace(self.unlisted(), heard=False)

    def also_called(self, aliases: Mapping[str, tuple[str, ...]]) -> "Offer":
        return replace(self, aliases=tuple(aliases.items()))


def offer(kind: type[Command], **slots: Iterable[Value]) -> Offer:
    def kept(values: Iterable[Value]) -> Sequence[Value]:
        if isinstance(values, range) and len(values) > _MOST_LISTED_NUMBERS:
            return values
        return tuple(dict.fromkeys(values))

    return Offer(kind, tuple((name, kept(values)) for name, values in slots.items()))


@dataclass(frozen=True)
class Timer:
    began: float
    seconds: float
    audible: bool = True  # ticks, warns, and sounds when it ends

    @property
    def ends(self) -> float:
        return self.began + self.seconds


@dataclass(frozen=True)
class Wait:
    prompt: Event  # said on arrival, and again for help or after a silence
    offers: tuple[Offer, ...] = ()  # where the same words fit two, the earlier is meant
    turn: str | None = None
    timer: Timer | None = None  # `Elapsed` arrives when it ends
    until_spoken: bool = False  # `Elapsed` arrives when the prompt has been said
    quiet: bool = False  # the table knows what to do, so the prompt is not said on arrival
    following: tuple[Offer, ...] = ()  # what the next player may add with no pause in between
    foreseen: tuple[Event, ...] = ()  # what may have to be said on the instant, so the narrator gets it ready
    likely: tuple[Command, ...] = ()  # answers that are not asked for by name, but are worth getting ready for
    enrolling: str | None = None  # the player whose call hearing should learn
    suggested: tuple[str, ...] = ()  # where any words will do, some that a child who cannot type can tap
    free_choice: bool = False  # no answer is wrong, so the narrator may be asked to pick one
    skippable: bool = True  # the player in `turn` may have this turn skipped
    fleeting: bool = False  # it lasts only as long as a rival's call may still arrive, so it is nobody's turn to speak
    accepts: tuple[type[Command], ...] = ()  # moves that are handed to it, and that it does not listen for itself

    def also(self, *offers: Offer) -> "Wait":
        return replace(self, offers=self.offers + offers)

    def under(self, question: Event, *answers: Offer) -> "Wait":
        """A side question. The timer runs on, and all that could be said before can still be said."""
        rest = (each.unlisted() for each in self.offers)
        return replace(self, prompt=question, offers=(*answers, *rest), quiet=False)

    def offer_for(self, command: Command) -> Offer | None:
        return next((each for each in self.offers if each.admits(command)), None)


def choices(offers: Iterable[Offer]) -> Iterator[Command]:
    """The commands that a prompt asks for, by the first slot of each."""
    for each in offers:
        if each.tier is Tier.ASKED:
            if not each.slots:
                yield each.kind()
            needed = {slot.name for slot in fields(each.kind) if slot.default is MISSING}
            others = {name: values[0] for name, values in each.slots[1:] if name in needed and values}
            for name, values in each.slots[:1]:
                yield from (each.kind(**{name: value}, **others) for value in values)


@dataclass(frozen=True)
class Chance:
    """Asks for a number below `options`. Each stream is counted apart, so one never shifts another."""

    stream: str
    options: int


Play = Generator[Event | Chance | Wait, Any, T]
# How a game waits. One that listens for something at all times passes its own to the engine's helpers.
Ask = Callable[[Wait], Play[Move]]


def ask(wait: Wait) -> Play[Move]:
    move: Move = yield wait
    return move


def answer_to(wait: Wait, kind: type[T], ask: Ask = ask) -> Play[T]:
    """For a wait at which only that kind of command can reach the game."""
    command = (yield from ask(wait)).command
    assert isinstance(command, kind)
    return command


class Game(Protocol):
    def play(self) -> Play[Result]: ...

    def standing(self) -> Event:
        """The answer to "what's the score?"."""
