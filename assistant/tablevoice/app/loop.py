"""The one loop. It only ever waits for the next slice of time, and nothing inside it starts another."""

from tablevoice.app.equipment import Equipment
from tablevoice.app.family import FamilyMemory
from tablevoice.dialogue.activity import Activity
from tablevoice.dialogue.session import Session, Tick
from tablevoice.rules.engine.steps import Command


def run(activity: Activity, session: Session, equipment: Equipment, family: FamilyMemory) -> Command | None:
    """Until the activity is over, the table stops it, or the input ends and all deadlines have run out.

    It returns early with any errand that is asked for. Run again, it goes on where it left off.
    """
    source, devices, output = equipment.source, equipment.devices, session.output
    output.advance(source.now)
    session.handle(activity)
    while not session.over and not (source.ended and session.needs_players):
        source.advance(session.ready)
        output.advance(source.now)
        for heard in source.heard(session.vocabulary_at):
            session.handle(heard)
            family.note_changes(output.playback.settings, activity.run.game)
        for gesture in equipment.gestures():
            session.handle(gesture)
        if session.errand:
            return session.errand
        if devices:
            devices.listen(session.microphone_open)
            for news in devices.news():
                session.handle(news)
        session.handle(Tick(source.speech_since))
        output.view.status(session.status(source.level_db))
    return None
