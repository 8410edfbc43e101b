"""What lasts from one game to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tablevoice.narration.cues import Manner
from tablevoice.rules.engine.steps import Event, Game


@dataclass
class Evening:
    narrators: tuple[str, ...] = ()  # the voices that the table can choose from
    remember: Callable[[Manner, Game], None] | None = None  # keeps whatever the table has changed by voice
    microphone_open: bool = True
    stopped: bool = False
    _faults: dict[Event, bool] = field(default_factory=dict)  # and whether each has been said

    def report(self, fault: Event) -> None:
        """It is said once, however often it happens."""
        self._faults.setdefault(fault, False)

    def take_faults(self) -> list[Event]:
        unsaid = [fault for fault, said in self._faults.items() if not said]
        self._faults |= dict.fromkeys(unsaid, True)
        return unsaid
