"""The three short sounds that mean "I'm listening", "I heard you" and "I didn't catch that"."""

from tablevoice.conversation.stage import Stage
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Command, Tier


class Signals:
    """None of them sounds where it could mask a call."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._was_speaking = False

    @property
    def _tables_turn(self) -> bool:
        stage, wait = self._stage, self._stage.wait
        if stage.clock.paused:
            return stage.evening.microphone_open
        asked = {each.kind for each in wait.offers if each.tier is Tier.ASKED}
        timed = wait.timer and (wait.timer.audible or not asked)
        return stage.evening.microphone_open and not (Called in asked or timed or wait.until_spoken)

    def tick(self, *, talking: bool) -> None:
        speaking = self._stage.mouth.busy
        if self._was_speaking and not speaking and not talking and self._tables_turn:
            self._stage.mouth.chime("listening")
        self._was_speaking = speaking

    def heard(self, command: Command) -> None:
        """A rival's call may be just behind a call, so there the ruling is the only answer."""
        if not isinstance(command, Called):
            self._stage.mouth.chime("heard")

    def missed(self) -> None:
        if self._tables_turn:
            self._stage.mouth.chime("missed")
