"""What the parts of the episode format share."""

import re
from typing import Annotated, Any

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from tablevoice.rules.engine.records import Name, OneOrMore, Record

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
SOUND = re.compile(r"<([^<>]*)>")
Names = Annotated[tuple[Name, ...], OneOrMore]
Words = Annotated[str, Field(max_length=200)]


class EpisodeRecord(Record):
    """A saved game holds its episode much as the author wrote it, without every key that was left out."""

    @model_serializer(mode="wrap")
    def _as_written(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        given = {name.rstrip("_") for name in self.model_fields_set}
        return {key: value for name, value in dump(self).items() if (key := name.rstrip("_")) in given}
