"""All that a browser may send. Anything else ends its connection."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

LONGEST_MESSAGE = 4096  # bytes
_Word = Annotated[str, Field(max_length=200)]
_Cell = tuple[Annotated[int, Field(ge=-99, le=99)], Annotated[int, Field(ge=-99, le=99)]]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


class Hello(_Message):
    """A phone's own secret, by which it finds its seat again."""

    type: Literal["hello"]
    device: Annotated[str, Field(min_length=16, max_length=64)]


class Ping(_Message):
    type: Literal["ping"]
    sent: float


class Sit(_Message):
    type: Literal["sit"]
    player: _Word | None


class Unseat(_Message):
    type: Literal["unseat"]
    player: _Word


class Press(_Message):
    type: Literal["press"]
    question: int
    intent: _Word
    slots: tuple[tuple[_Word, _Word | int], ...] = ()
    at: float | None = None  # seconds on the server's clock, by the browser's reckoning


class Write(_Message):
    type: Literal["write"]
    question: int
    text: _Word


class Solve(_Message):
    type: Literal["solve"]
    player: _Word
    pieces: dict[_Word, tuple[_Cell, ...]]
    at: float | None = None


class Lay(_Message):
    """The pieces that a phone has on its board so far, for the table's page to show."""

    type: Literal["lay"]
    round: int
    pieces: dict[_Word, tuple[_Cell, ...]]


class Hear(_Message):
    """Asks what a button does. Its `name` is its intent, or for one of the page's own, its name or its words."""

    type: Literal["hear"]
    name: _Word
    slots: tuple[tuple[_Word, _Word | int], ...] = ()
    part: Literal["hear", "title", "asks"] = "hear"


class Typing(_Message):
    type: Literal["typing"]


Action = Press | Write | Solve | Hear | Typing
Message = Hello | Ping | Sit | Unseat | Lay | Action
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
