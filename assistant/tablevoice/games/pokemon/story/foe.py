"""An opponent, as an episode describes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from tablevoice.games.pokemon.story.written import Names, Written
from tablevoice.rules.engine.records import AnyCase, Name


class Foe(Written):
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
