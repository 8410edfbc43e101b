"""What the words that always work do."""

from collections.abc import Iterable

from tablevoice.conversation import manners, words
from tablevoice.conversation.prompter import Prompter, Question
from tablevoice.conversation.stage import Stage
from tablevoice.rules.engine.answers import Skip
from tablevoice.rules.engine.steps import Command, Offer


def obey(
    stage: Stage, prompter: Prompter, command: Command, onset: float, offers: Iterable[Offer], *, was_speaking: bool
) -> bool:
    """The narrator has been hushed. False for a command that is none of these."""
    match command:
        case words.Repeat():
            stage.repeat()
        case words.Help():
            prompter.help.say(offers)
        case words.Undo():
            stage.undo()
            prompter.moved_on()
        case words.Redo():
            stage.redo()
            prompter.moved_on()
        case words.Pause():
            stage.pause(onset)
        case words.GoOn():
            stage.go_on()
        case Skip():
            # A passage of story needs nothing more: with the narrator hushed, it is over.
            if not stage.wait.until_spoken or stage.counting_in or stage.clock.paused:
                stage.aside(*([] if was_speaking else [words.NothingToSkip()]))
        case words.WhoseTurn():
            stage.aside(words.TurnIs(stage.wait.turn))
        case words.AskScore():
            stage.aside(stage.run.game.standing())
        case words.TimeLeft():
            stage.aside(stage.time_left())
        case words.Stop():
            stage.hold_clock(onset)
            prompter.ask(words.ReallyStop(), Question((command,)))
        case words.StopListening():
            stage.evening.microphone_open = False
            stage.hold_clock(onset)
            stage.tell([words.MicrophoneClosed()])
        case words.StartListening():
            stage.evening.microphone_open = True
            stage.tell([words.MicrophoneOpened()])
            # The hand that pressed the key is not ready to race.
            if stage.seconds_left is None:
                stage.go_on()
            else:
                stage.aside()
        case _:
            if not (changed := manners.change(stage.mouth.manner, command, stage.evening.narrators)):
                return False
            stage.aside(changed)
    return True
