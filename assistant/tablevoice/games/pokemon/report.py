"""`simulate` for an episode."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import soundfile

from tablevoice.app import phrasebook
from tablevoice.files import library
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.contest.game import REVISION
from tablevoice.games.pokemon.entry import answer_words
from tablevoice.games.pokemon.story.decisions import decisions
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.games.pokemon.story.simulation import Figures, SimulatedGame, Voice, any_party, simulate
from tablevoice.games.pokemon.story_book import StoryBook
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Speech
from tablevoice.narration.paced_playback import seconds_for
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.records import Dice
from tablevoice.rules.engine.steps import Event
from tablevoice.terminal.text import echo, report, report_exchange

_MOST_WAIT_SECONDS = 40  # after this, a five-year-old's attention wanders


class Simulator:
    def __init__(self, wanted: str, dice: Dice = "table", revision: int = REVISION) -> None:
        cards = power_cards()
        self.episode = StoryBook(cards).find(wanted)
        self._setup = StorySetup(
            players=("-",), dice=dice, cards=cards, episode=self.episode, answer_words=answer_words(), revision=revision
        )
        self._narrator = phrasebook.narrator()
        self._paces = {name: part.pace for name, part in load_cast().voices.items()}
        self._sound_seconds = {name: soundfile.info(path).duration for name, path in library.sounds().items()}

    def _voice(self) -> Voice:
        narrator = self._narrator.understudy()

        def speak(event: Event) -> Iterator[tuple[str, float]]:
            for cue in narrator.cues(event):
                if not isinstance(cue, Speech):
                    yield f"<{cue.name}>", self._sound_seconds[cue.name]
                elif cue.voice:
                    yield f"[{cue.voice}] {cue.text}", seconds_for(cue) / self._paces[cue.voice]
                else:
                    yield cue.text, seconds_for(cue)

        return speak

    def one(self, trainers: int, seed: int | str = 0, *, timed: bool = True) -> SimulatedGame:
        chance = random.Random(f"{seed}/{trainers}")
        return simulate(any_party(self._setup, trainers, chance), chance, self._voice() if timed else None)

    def many(self, trainers: int, games: int, seed: int = 0, *, timed: int | None = None) -> Figures:
        """Only the first `timed` games are put into words, which is most of the work."""
        played = (self.one(trainers, f"{seed}.{game}", timed=timed is None or game < timed) for game in range(games))
        return Figures.of(trainers, list(played))


def print_figures(simulator: Simulator, parties: Sequence[int], games: int, seed: int, *, as_json: bool) -> None:
    reached, endings = set[str](), set[str]()
    if not as_json:
        echo(f"{simulator.episode.title}: {games} games for each number of Trainers")
        echo("Trainers   won   minutes (longest)   longest wait for a turn")
    for trainers in parties:
        found = simulator.many(trainers, games, seed)
        shown = {key: round(value, 3) if isinstance(value, float) else value for key, value in asdict(found).items()}
        reached |= found.scenes
        endings |= found.endings
        del shown["scenes"], shown["endings"]
        cure = ": add a question there" if found.longest_wait > _MOST_WAIT_SECONDS else ""
        row = (
            f"{trainers:8}  {found.won:4.0%}   {found.minutes:7.1f}    ({found.longest_minutes:4.1f})"
            f"   {found.longest_wait:.0f} s, in {found.longest_wait_in!r}{cure}"
        )
        report(as_json, row, type="episode_figures", **shown)
    never = [scene for scene in simulator.episode.scenes if scene not in reached]
    verdict = f"Scenes never reached: {', '.join(never)}" if never else "Every scene was reached."
    report(as_json, verdict, type="scenes_never_reached", scenes=never)
    made = decisions(simulator.episode)
    counts = {"decisions": len(made), "change_the_path": sum(made.values()), "endings": len(endings)}
    summary = "Decisions: {decisions}. Those that change the path: {change_the_path}. Endings reached: {endings}."
    report(as_json, summary.format(**counts), type="episode_decisions", **counts)


def print_transcript(simulator: Simulator, trainers: int, seed: int, *, as_json: bool) -> None:
    phrase = Dispatcher(phrasebook.templates(), {}).phrase
    spoken: list[str] = []
    for line in (*simulator.one(trainers, seed).transcript, None):
        if isinstance(line, str):
            spoken.append(line)
            continue
        answer = line.text if isinstance(line, Answered) else phrase(line) if line else None
        report_exchange(" ".join(spoken), answer, as_json=as_json)
        spoken.clear()
