"""How well children's ideas are matched to the author's, typed: python -m benchmarks.ideas [--misses]

Every other question was used to choose the threshold, and the rest are only reported.
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from tablevoice.app import phrasebook
from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.games.pokemon.story.commands import Suggest
from tablevoice.games.pokemon.story_book import StoryBook
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.steps import offer


def outcomes():
    """For each sentence: its split, what came of it, and the sentence."""
    book, interpreter = StoryBook(power_cards()), phrasebook.interpreter(Dispatcher(phrasebook.templates(), {}))
    cases = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    for place, (key, said) in enumerate(cases.items()):
        number, first = key.split(" ", 1)
        step = next(x for x in book.find(number).steps.values() if x.ideas and x.ideas[0].words[0] == first)
        examples = {each.words[0]: each.words[1:] for each in step.ideas}
        expected = Expected((offer(Answered), offer(Suggest, idea=examples).also_called(examples).unlisted()))
        for meant, text in ((meant, text) for meant, texts in said.items() for text in texts):
            got = interpreter.free_answer(text, expected, sure=True)
            found = list(examples).index(got.idea) + 1 if isinstance(got, Suggest) else 0
            outcome = "right" if found == meant else "taken for another" if found else "tried with a roll"
            yield ("choose", "report")[place % 2], "foreseen" if meant else "unforeseen", outcome, text


if __name__ == "__main__":
    found = list(outcomes())
    for kind, count in sorted(Counter(each[:3] for each in found).items()):
        print(*kind, count)
    for each in found if "--misses" in sys.argv else ():
        if each[0] == "choose" and each[2] != "right":
            print(*each[1:], sep=": ")
