"""Joins the two tiers: a template's match stands, and any other words are read for their meaning."""

from dataclasses import replace

from tablevoice.dialogue.addressee import Addressee, Response
from tablevoice.hearing.heard import Heard
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.examples import Other
from tablevoice.language.grammar import Intent
from tablevoice.language.meaning import Interpreter
from tablevoice.rules.engine.steps import Tier, Wait

_SENTENCE_WORDS = 3  # fewer are too easily misheard to overrule a near miss


def _is_refused(heard: Heard, expected: Expected) -> bool:
    command = expected.command(heard.intents[0])
    return bool(command and (offer := expected.offer_for(command)) and offer.tier is Tier.REFUSED)


def _near_miss(heard: Heard, expected: Expected, addressee: Addressee) -> Heard:
    """A near miss is asked about, but an urgent one is obeyed in a quiet spell: asking would interrupt as much."""
    command = expected.command(heard.intents[0]) if heard.intents else None
    return replace(heard, sure=True) if command and command.urgent and addressee.is_quiet(heard.onset) else heard


def amid_chat(heard: Heard) -> Heard:
    """In a conversation, long after the question, a stray word needs confirming and a near miss is only talk."""
    if not heard.sure:
        return replace(heard, intents=())
    return replace(heard, sure=False) if heard.intents and len(heard.text.split()) == 1 else heard


def for_the_tools(heard: Heard, expected: Expected, wait: Wait, dispatcher: Dispatcher) -> Heard:
    """ "Narrator, pause the timer" is about the table's own timer, if it has one and the game is not asking for it."""
    command = expected.command(heard.intents[0]) if heard.intents and heard.sure else None
    if not (command and expected.on_request) or wait.offer_for(command):
        return heard
    parse = dispatcher.grammar(Expected(expected.on_request)).parse(heard.text)
    return replace(heard, intents=parse.intents) if parse else heard


def understand(
    heard: Heard, expected: Expected, interpreter: Interpreter, addressee: Addressee, *, replying: bool, may_ask: bool
) -> tuple[Heard, Response | None]:
    """What was heard, with the intent that it means. The response is None where the template's match stands."""
    at, awake = heard.onset, addressee.is_awake(heard.onset)
    if heard.calls or (heard.intents and heard.sure) or not heard.transcript:
        if (
            heard.intents
            and not awake
            and addressee.is_only_chat(heard.intents[0], heard.text, expected, at, interpreter)
        ):
            return replace(heard, intents=()), Response.IGNORE
        return (heard if heard.sure else _near_miss(heard, expected, addressee)), None
    text, clear = heard.transcript
    reading = interpreter.read(text, expected, addressed=awake)
    response = addressee.judge(reading, expected, at, replying=replying, clear=clear, telling=not may_ask)
    if response is Response.ASK and not may_ask and not reading.addressed:
        response = Response.IGNORE
    plainly_talk = clear and not replying and len(text.split()) >= _SENTENCE_WORDS and reading.meant is Other.TALK
    if (
        heard.intents
        and response is not Response.ACT
        and not (reading.addressed or plainly_talk or _is_refused(heard, expected))
    ):
        return _near_miss(heard, expected, addressee), None
    if response is Response.IGNORE:
        return replace(heard, text=(reading.corrected or text) if expected.free else text, intents=()), response
    if response is not Response.ACT and not reading.addressed:
        response = Response.TIP if interpreter.fits_a_template(text, expected.on_request) else response
        addressee.note_talk(at)  # it may have been only that, and the narrator must not nag
    intents = (reading.meant,) if isinstance(reading.meant, Intent) and response in (Response.ACT, Response.ASK) else ()
    return replace(heard, text=text, intents=intents, sure=response is Response.ACT), response
