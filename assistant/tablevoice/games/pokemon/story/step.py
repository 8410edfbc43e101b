"""The steps that a scene is made of. Some hold further steps."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tablevoice.files.document import Place
from tablevoice.games.pokemon.contest.cards import DIE_SIDES, Faces, faces_in
from tablevoice.games.pokemon.contest.game import MOST_TRAINERS
from tablevoice.games.pokemon.contest.offers import MOST_CHOICES_SAID
from tablevoice.games.pokemon.contest.participation import HIGHEST_COUNT
from tablevoice.rules.engine.records import (
    PLACEHOLDER,
    AnyCase,
    Name,
    Names,
    OneOrMore,
    Text,
    Texts,
    Words,
    WrittenRecord,
    as_key,
)

# Each kind of step, and the other keys that may go with it. So may `if`.
STEP_KEYS = {
    "say": {"each", "by"},
    "note": set(),
    "sound": set(),
    "ideas": {"ask", "by", "other"},
    "ask": {"each", "by", "reply", "remember", "fallback", "suggest"},
    "do": {"each", "by", "reply"},
    "choose": {"by", "options", "yes", "no", "remember"},
    "count": {"by", "answer", "per_trainer", "reply"},
    "roll": {"each", "by", "results"},
    "flip": {"each", "by", "yellow", "red"},
    "search": {"by", "needs", "tries", "good", "bad", "win", "lose"},
    "hazard": {"by", "safe", "hits", "good", "bad", "win", "lose"},
    "roll_off": {"by", "against", "win", "lose"},
    "contest": set(),
    "starters": set(),
    "give": set(),
    "center": {"by"},
    "go": set(),
    "end": {"by", "lost", "recap"},
    "forget": set(),
    "remember": set(),
    "if": {"then", "else"},
}
_TOLD = {kind for kind, keys in STEP_KEYS.items() if "by" in keys}
# These three never stand alone with words after them, so a character may have any of their names.
RESERVED = set(STEP_KEYS).union(*STEP_KEYS.values()) - {"ideas", "other", "suggest"}
_MOST_IDEAS = 5


def _scene_or_steps(written: Any) -> Any:
    return [{"go": written}] if isinstance(written, str) else [written] if isinstance(written, Mapping) else written


def _facts(written: Any) -> Any:
    """A fact alone has no words."""
    names = [written] if isinstance(written, str) else written
    is_names = isinstance(names, list) and all(isinstance(each, str) for each in names)
    return dict.fromkeys(names, "") if is_names else written


Branch = Annotated[tuple["Step", ...], BeforeValidator(_scene_or_steps)]


class Foe(WrittenRecord):
    pokemon: Name | None = None
    obstacle: Name | None = None
    flees: bool = False
    powers: Names = ()
    target: Annotated[Literal["random", "first", "strongest"], AnyCase] = "random"
    hit_points: int | None = Field(default=None, ge=1, le=99)
    flees_at: int | None = Field(default=None, ge=1, le=99)
    extra_per_trainer: int = Field(default=0, ge=0, le=99)

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, written: Any) -> Any:
        return {"pokemon": written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.pokemon) == bool(self.obstacle):
            raise ValueError("a foe is either `pokemon: NAME` or `obstacle: NAME`")
        return self

    @property
    def has_figures(self) -> bool:
        return bool(self.hit_points or self.flees_at or self.extra_per_trainer)


class StoryContest(WrittenRecord):
    foes: Annotated[tuple[Foe, ...], OneOrMore] = Field(min_length=1, max_length=6)
    size: Annotated[Literal["short", "small", "big"], AnyCase] = "small"
    difficulty: Annotated[Literal["easy", "fair", "hard"], AnyCase] = "fair"
    style: Annotated[Literal["together", "one at a time", "duel"], AnyCase] = "together"
    rounds: int | None = Field(default=None, ge=1, le=20)
    owner: Name | None = None
    catch: bool = False
    edge: Names = ()  # if these hold, the foes begin with some hits
    between: Annotated[tuple["Step", ...], OneOrMore] = ()
    win: Branch = ()
    lose: Branch = ()
    draw: Branch = ()  # without it, a draw goes where a loss does

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not self.sized and any(foe.obstacle and not (foe.hit_points or foe.flees_at) for foe in self.foes):
            raise ValueError("this contest has figures of its own, so its obstacle needs `hit_points`")
        if self.style == "duel" and (self.win or self.lose or self.draw or self.catch):
            raise ValueError("a duel is only practice: it has no `win`, `lose`, `draw` or `catch`")
        if self.style == "duel" and (len(self.foes) > 1 or self.foes[0].obstacle):
            raise ValueError("a duel needs one Pokémon as its foe, for a Trainer with no partner")
        if self.catch and (self.owner or all(foe.obstacle or foe.flees for foe in self.foes)):
            raise ValueError("only a wild Pokémon that faints can be caught: remove `catch`")
        if any(step.kind not in ("say", "sound", "note") or step.each for step in self.between):
            raise ValueError("`between` takes only lines, for the Narrator or the cast")
        return self

    @property
    def sized(self) -> bool:
        return not any(foe.has_figures for foe in self.foes)

    @property
    def can_be_lost(self) -> bool:
        limited = self.rounds or (self.sized and self.lose)
        return self.style != "duel" and bool(limited or any(foe.pokemon for foe in self.foes))


class Option(WrittenRecord):
    words: Names = Field(min_length=1, max_length=20)
    go: Name | None = None
    then: Branch = ()
    if_: Names = Field(default=(), alias="if")

    @model_validator(mode="before")
    @classmethod
    def _just_words(cls, written: Any) -> Any:
        return {"words": written} if isinstance(written, str) else written

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if self.go and self.then:
            raise ValueError("an option has `go` or `then`: make `go` the last of the steps under `then`")
        return self

    @cached_property
    def steps(self) -> tuple["Step", ...]:
        return (Step(go=self.go),) if self.go else self.then


class OtherIdea(WrittenRecord):
    """What follows from an idea that the author did not foresee."""

    win: Branch = ()
    lose: Branch = ()


class Step(WrittenRecord):
    say: Text | None = None
    note: Text | None = None
    sound: Name | None = None
    ask: Text | None = None
    do: Text | None = None
    choose: Text | None = None
    count: Text | None = None
    roll: Text | None = None
    flip: Text | None = None
    search: Text | None = None
    hazard: Text | None = None
    roll_off: Text | None = None
    contest: StoryContest | None = None
    starters: Names = ()
    give: Names = Field(default=(), max_length=MOST_CHOICES_SAID)
    center: Text | None = None
    go: Name | None = None
    end: Text | None = None
    forget: Names = ()
    remember: Annotated[dict[Name, Words], BeforeValidator(_facts)] = Field(default_factory=dict)
    if_: Names = Field(default=(), alias="if")
    then: Branch = ()
    else_: Branch = Field(default=(), alias="else")
    each: bool = False
    by: Text | None = None
    reply: Texts = ()
    fallback: Words | None = None
    suggest: Names = Field(default=(), max_length=4)
    options: tuple[Option, ...] = Field(default=(), max_length=MOST_CHOICES_SAID)
    ideas: tuple[Option, ...] = Field(default=(), max_length=_MOST_IDEAS)
    other: OtherIdea | None = None
    yes: Branch = ()
    no: Branch = ()
    answer: int | None = Field(default=None, ge=0, le=HIGHEST_COUNT)
    per_trainer: int = Field(default=0, ge=0)
    results: dict[Name, Branch] = Field(default_factory=dict)
    yellow: Branch = ()
    red: Branch = ()
    needs: int = Field(default=1, ge=1, le=6)
    tries: int | None = Field(default=None, ge=1, le=18)
    safe: Faces = (3, 4, 5, 6)
    hits: int = Field(default=1, ge=0, le=9)
    good: Texts = ()
    bad: Texts = ()
    against: Name | None = None
    win: Branch = ()
    lose: Branch = ()
    lost: bool = False
    recap: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _just_a_line(cls, written: Any) -> Any:
        """Bare words are the Narrator's, and `Granny: words` are Granny's. The checker knows who is in the cast."""
        if isinstance(written, str):
            return {"say": written}
        if isinstance(written, Mapping):
            rest = [key for key in written if as_key(str(key)) not in ("each", "if")]
            if len(rest) == 1 and as_key(str(rest[0])) not in RESERVED and isinstance(written[rest[0]], str):
                kept = {key: value for key, value in written.items() if key != rest[0]}
                return kept | {"say": written[rest[0]], "by": rest[0]}
        return written

    @cached_property
    def kind(self) -> str:
        return next(kind for kind in STEP_KEYS if kind in self._given)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if not self._given & STEP_KEYS.keys() or self._given == {"if"}:
            raise ValueError(f"this step does nothing: give it one of {', '.join(list(STEP_KEYS)[:-1])} or then")
        stray = self._given - STEP_KEYS[self.kind] - {self.kind, "if"}
        if others := stray & STEP_KEYS.keys():
            kinds = " and ".join(sorted({self.kind, *others}))
            raise ValueError(f"{kinds} are steps of their own: start each with a dash")
        if stray:
            raise ValueError(f"{' and '.join(sorted(stray))} cannot go with {self.kind}")
        if cause := next(self._lacks(), None):
            raise ValueError(cause)
        return self

    def _lacks(self) -> Iterator[str]:
        if self.choose and (bool(self.options) == bool(self.yes or self.no) or len(self.options) == 1):
            yield "a choice needs either two or three `options`, or `yes` and `no`"
        if self.ideas and not (self.ask and self.other):
            yield "`ideas` go with `ask`, and with `other`, whose `win` and `lose` say what comes of any other idea"
        if self.ideas and all(each.if_ for each in self.ideas):
            yield "children who are stuck need an idea that always works: take the `if` off one"
        if self.kind != "remember" and (len(self.remember) > 1 or any(self.remember.values())):
            yield "here `remember` takes one name, to keep the answer under"
        if self.choose and self.remember and not self.options:
            yield "to remember a yes, put `remember` among the steps under `yes`"
        if self.ask and bool(self.remember) != bool(self.fallback):
            yield "`remember` and `fallback` go together: the fallback is said when the answer cannot be"
        if self.count and self.answer is None and not self.per_trainer:
            yield "a count needs its `answer`"
        if (self.answer or 0) + self.per_trainer * MOST_TRAINERS > HIGHEST_COUNT:
            yield f"with {MOST_TRAINERS} Trainers the answer would be over {HIGHEST_COUNT}"
        if self.tries and self.tries < self.needs:
            yield "this search needs more yellows than it has `tries`"
        faces = [face for written in self.results for face in faces_in(written)]
        if len(faces) > len(set(faces)):
            yield "two of these `results` share a face of the die"

    @property
    def text(self) -> str:
        """What is read aloud as the step begins."""
        return getattr(self, self._told_key) or "" if self.kind in _TOLD else ""

    @property
    def _told_key(self) -> str:
        return "ask" if self.ideas else self.kind

    def answers(self) -> Iterator[tuple[Place, Option]]:
        """Its options or its ideas."""
        for key in ("options", "ideas"):
            yield from (((key, index), each) for index, each in enumerate(getattr(self, key)))

    @cached_property
    def names_somebody(self) -> bool:
        return any(as_key(name) in ("trainer", "pokemon") for name in PLACEHOLDER.findall(self.text))

    def texts(self) -> Iterator[tuple[Place, str]]:
        yield (self._told_key,), self.text
        yield from ((("ideas", n), " ".join(each.words)) for n, each in enumerate(self.ideas))
        for key in ("reply", "good", "bad"):
            yield from (((key, index), text) for index, text in enumerate(getattr(self, key)))
        yield from (((key,), text) for key in ("recap", "note", "fallback") if (text := getattr(self, key)))
        yield from ((("remember", name), words) for name, words in self.remember.items())

    def conditions(self) -> Iterator[tuple[Place, str]]:
        yield from ((("if",), each) for each in self.if_)
        yield from (((*place, "if"), each) for place, option in self.answers() for each in option.if_)
        yield from ((("contest", "edge"), each) for each in (self.contest.edge if self.contest else ()))

    def branches(self) -> dict[Place, tuple["Step", ...]]:
        """Each way that it can turn out, by its place in the step. An empty one goes straight on."""
        ways = {(*place, "go" if option.go else "then"): option.steps for place, option in self.answers()}
        match self.kind:
            case "ideas" if self.other:
                return ways | {("other", "win"): self.other.win, ("other", "lose"): self.other.lose}
            case "choose" if self.options:
                return ways | ({("options",): ()} if all(option.if_ for option in self.options) else {})
            case "choose":
                return {("yes",): self.yes, ("no",): self.no}
            case "roll":
                ways = {("results", faces): steps for faces, steps in self.results.items()}
                covered = sum(len(faces_in(faces)) for faces in self.results)
                return ways | ({("results",): ()} if covered < DIE_SIDES else {})
            case "flip":
                return {("yellow",): self.yellow, ("red",): self.red}
            case "search" | "hazard" | "roll_off":
                return {("win",): self.win, ("lose",): self.lose}
            case "if":
                return {("then",): self.then, ("else",): self.else_}
            case "contest" if self.contest:
                written = (key for key in ("win", "lose", "draw") if key == "win" or getattr(self.contest, key))
                return {("contest", key): getattr(self.contest, key) for key in written}
        return {}
