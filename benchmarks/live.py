"""The whole product in real time on the virtual table: python -m benchmarks.live [PART...]

The parts are delay, ruling, interruptions, load, story and echo. The players are synthetic. Needs PulseAudio and flite.
The narrator is fed straight back into the microphone, or as through a laptop's speaker with ECHO=room.
"""

import itertools
import os
import sys
import tempfile
import time

import numpy as np
import psutil

from tablevoice.sound import RATE
from tests.sitting import setup_of
from tests.speech import LEO, MAYA, NINA, SAM, table
from tests.virtual_table import VirtualTable
from training import rooms

DUEL = "play", "contest", "--players", "Ash:Bulbasaur,Misty:Poliwag"
MISSES = [
    ("name_power", "Tackle"),
    ("name_power", "Water gun"),
    ("roll_for_power", "Three"),
    ("roll_for_power", "I got a two"),
]
ECHO_GAMES = {"jumanji": "Maya,Leo", "ubongo": "Maya,Leo", "contest": DUEL[-1], "pokemon": "Maya"}
ECHO = "room" if os.environ.get("ECHO") == "room" else True
LEAD_IN = 0.3
FULL_VOICE = 3  # about as loud at the microphone as the narrator's echo


def voice(speaker, words, level=1):
    return table((LEAD_IN, 0, level * speaker.says(words)), snr_db=35)


def timed(room, microphone, parts, seats=None):
    """Plays speech, and returns when it began and ended at the microphone."""
    audio, before = table(*parts, snr_db=35, seats=seats), time.perf_counter()
    room.play(audio)
    heard, mono = microphone.since(before), audio.mean(axis=1)
    match = rooms.convolve(heard, mono[::-1])
    start = before + (match.argmax() - len(mono) + 1) / RATE
    return start + parts[0][0], start + max(onset + len(speech) / RATE for onset, _, speech in parts)


def spread(seconds):
    median, high = np.percentile(seconds, [50, 95], method="closest_observation") * 1000
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms, of {len(seconds)}"


def contest_lines(room, count):
    """Rounds in which everyone misses. A line that was not understood is said again by the next speaker."""
    speakers = itertools.cycle((MAYA, LEO, SAM, NINA, LEO))
    for speaker in itertools.islice(speakers, count):
        moves = len(room.all("power_named")) + len(room.all("power_rolled"))
        yield speaker, MISSES[moves % len(MISSES)][1]


def delay():
    with VirtualTable() as room:
        microphone, first_sound, first_word = room.tap("table"), [], []
        room.launch(*DUEL)
        room.expect("said")
        for speaker, words in contest_lines(room, 20):
            room.wait_for_quiet()
            _, end = timed(room, microphone, [(LEAD_IN, 0, speaker.says(words))])
            time.sleep(1)
            first_sound.append(np.append(np.flatnonzero(np.abs(room.speaker.since(end)) > 0.01) / RATE, np.inf)[0])
            first_word.append(np.append(room.speaker.voiced(end) - end, np.inf)[0])
        print(f"End of a command to the first sound: {spread(first_sound)}\nTo the first word: {spread(first_word)}")
        print(f"Memory: {psutil.Process(room.game.pid).memory_info().rss / 1e6:.0f} MB")


def _learn_voices(room):
    room.answer("say_next_round", voice(LEO, "Learn our voices"))
    for speaker, stretch in itertools.product((MAYA, LEO), (1.0, 1.15, 1.35)):
        room.answer("shout_to_enrol", table((LEAD_IN, 0, speaker.says("Ubongo!", stretch)), snr_db=35))


def ruling():
    """Seats are given calls 200 ms apart. On one microphone each call is ruled on before the next is made."""
    for name, seats, words in (("names", None, "Ubongo, {}!"), ("voices", None, "Ubongo!"), ("seats", 2, "Ubongo!")):
        with VirtualTable(channels=seats or 1) as room:
            microphone, delays = room.tap("table"), []
            room.launch("play", "ubongo", "--players", "Maya,Leo", "--no-luck", *["--seat-channels"] * bool(seats))
            if name == "voices":
                _learn_voices(room)
            for stretch in (1.0, 1.1, 1.2, 1.3):
                room.answer("say_next_round", table((LEAD_IN, 1, LEO.says("Next round")), seats=seats, snr_db=35))
                room.expect("go")
                calls = [
                    (LEAD_IN + 0.2 * seat * bool(seats), seat, who.says(words.format(player), stretch))
                    for seat, who, player in ((0, MAYA, "Maya"), (1, LEO, "Leo"))
                ]
                for parts in [calls] if seats else [calls[:1], calls[1:]]:
                    room.wait_for_quiet()
                    _, end = timed(room, microphone, parts, seats)
                    time.sleep(1)
                    delays.append(np.append(room.speaker.voiced(end) - end, np.inf)[0])
            print(f"End of the last call to the ruling, by {name}: {spread(delays)}, worst {max(delays) * 1000:.0f} ms")


def interruptions():
    """Each move is said over the narration of the one before."""
    with VirtualTable(echo=ECHO) as room:
        microphone, understood, quiet_after = room.tap("table"), 0, []
        room.launch(*DUEL)
        room.expect("said")
        time.sleep(4)
        for speaker, words in contest_lines(room, 20):
            while not len(room.speaker.voiced(time.perf_counter() - 0.5)):
                room.play(voice(LEO, "What can I say?"))
                time.sleep(0.3)
            moves = len(room.all("power_named") + room.all("power_rolled"))
            onset, end = timed(room, microphone, [(LEAD_IN, 0, FULL_VOICE * speaker.says(words))])
            time.sleep(0.4)
            understood += len(room.all("power_named") + room.all("power_rolled")) == moves + 1
            sounding = room.speaker.voiced(onset)
            quiet_after.append(np.append(onset, sounding[sounding < end + 0.15])[-1] - onset)
        print(f"Spoken over: {understood} of {len(quiet_after)} understood; it fell quiet in: {spread(quiet_after)}")


def load():
    random = np.random.default_rng(0)
    riddles = itertools.cycle(
        zip(setup_of("jumanji", "Maya,Leo").dangers, itertools.cycle((MAYA, LEO, SAM)), strict=False)
    )
    talk = np.concatenate(
        [
            speaker.says(card.riddle.translate(str.maketrans("", "", ".,!?")))
            for card, speaker in itertools.islice(riddles, 30)
        ]
    )
    with VirtualTable() as room:
        launched = time.perf_counter()
        room.launch("play", "ubongo", "--players", "Maya,Leo", "--timer", "0")
        print(f"Warm start to listening: {room.expect('ubongo_began')['arrived'] - launched:.1f} s")
        game = psutil.Process(room.game.pid)
        room.answer("say_next_round", voice(LEO, "Next round"))
        room.expect("go")
        room.wait_for_quiet()
        room.play(random.normal(0, 0.002, 8 * RATE))  # the noise floor takes a few seconds to settle
        for name, audio in (
            ("A quiet room", random.normal(0, 0.002, 20 * RATE)),
            ("Constant talk", table((0, 1, talk), seconds=40)),
        ):
            game.cpu_percent()
            room.play(audio)
            print(f"{name}: {game.cpu_percent():.1f}% of a core, {game.memory_info().rss / 1e6:.0f} MB")


def story():
    """Until a second voice has spoken, which is when a story takes most memory."""
    with VirtualTable() as room:
        room.launch("play", "pokemon", "--players", "Maya", "--seed", "1")
        for words in ("Who is there?", "A big red balloon"):
            room.answer("open_question", voice(LEO, words))
        time.sleep(4)
        print(f"In a story: {psutil.Process(room.game.pid).memory_info().rss / 1e6:.0f} MB")


ANSWERS = {
    "how_did_it_go": ["We made it"],
    "who_is_at_center": ["Leo is there"],
    "shout_to_win": ["Jumanji!"],
    "say_next_round": ["Next round"],
    "roll_for_power": ["I rolled a four"],
    "flip_for_more": ["It landed on yellow"],
    "count_question": ["Four"],
    "open_question": ["A big red balloon"],
    "pick_pokemon": ["I choose Bulbasaur"],
    "what_do_you_do": ["Let's do a silly dance"],
    "roll_in_story": ["I rolled a four"],
    "story_choice": ["The apple tree"],
}


def _answers(event, game):
    """What a player says to each prompt, to get through a game quickly."""
    match event:
        case {"type": "roll_and_move", "player": player}:
            return ["I landed on a jungle space"] if player == "Maya" else ["Leo reached the center"]
        case {"type": "go"} if game == "ubongo":
            return ["Ubongo, Maya!", "Ubongo, Leo!"]
        case {"type": "name_power", "powers": powers}:
            return [f"Use {powers[0]}"]
    return ANSWERS.get(event["type"], [])


def echo(games=ECHO_GAMES):
    """The player is silent until the narrator has finished, so whatever is understood meanwhile is its own voice."""
    for game, players in games.items():
        with VirtualTable(echo=ECHO) as room:
            room.launch("play", game, "--players", players, "--seed", "1")
            spoken = []
            while (event := room.expect(*ANSWERS, "roll_and_move", "go", "name_power", "result"))["type"] != "result":
                for words in _answers(event, game):
                    room.wait_for_quiet(1.5)
                    began = time.perf_counter()
                    room.play(voice(LEO, words))
                    spoken.append((began, time.perf_counter()))
            zero = min(each["arrived"] - each["at"] for each in room.all("said"))
            obeyed = [each for each in room.all("heard") if each["understood"]]
            own = [
                each["text"] for each in obeyed if not any(began <= zero + each["end"] <= end for began, end in spoken)
            ]
            print(f"{game} with echo: {len(spoken)} lines said, {len(obeyed)} acted on, self-triggered: {own}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEVOICE_HOME"] = home
        for part in (delay, ruling, interruptions, load, story, echo):
            if part.__name__ in sys.argv or not sys.argv[1:]:
                part()
                sys.stdout.flush()
