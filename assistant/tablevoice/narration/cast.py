"""The voices that the narrator can put on."""

from pydantic import AliasChoices, Field

from tablevoice.files import folders
from tablevoice.files.document import read_document
from tablevoice.narration.cues import NARRATOR
from tablevoice.rules.engine.records import Name, Record


class VoiceStyle(Record):
    model: Name = Field(validation_alias=AliasChoices("piper", "kokoro"))
    pitch: float = Field(default=1, ge=0.5, le=2)  # a factor, which moves the formants too
    pace: float = Field(default=1, ge=0.5, le=2)
    tremble: float = Field(default=0, ge=0, le=0.1)  # how far the pitch wavers


class Cast(Record):
    version: int = 1
    narrators: tuple[Name, ...]  # those that a family can choose for the narrator
    voices: dict[Name, VoiceStyle]
    storyteller: dict[Name, VoiceStyle] = Field(default_factory=dict)  # the same parts, in Kokoro's voices
    hints: dict[Name, Name] = Field(default_factory=dict)  # what an author may write, and the voice to suggest

    @property
    def models(self) -> list[str]:
        return sorted({each.model for each in self.voices.values()})

    @property
    def of_storyteller(self) -> "Cast":
        return self.model_copy(update={"voices": self.storyteller})

    def part(self, voice: str | None, narrator: str) -> VoiceStyle:
        """A narrator who has taken a character's voice swaps with them, so that the two never sound alike."""
        name = narrator if voice in (None, NARRATOR) else NARRATOR if voice == narrator else voice
        return self.voices.get(name or "", self.voices[NARRATOR])


def load_cast() -> Cast:
    return read_document(folders.shipped() / "audio/voices.yaml").as_record(Cast)
