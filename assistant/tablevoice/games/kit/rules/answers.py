"""Whether what a player said is the answer on a card."""

from collections.abc import Callable, Iterable

WordsOf = Callable[[str], tuple[str, ...]]

# These may stand round an answer. With any other word, as in "not red" or "twenty eight", the table is asked.
_PADDING = {
    *("a", "an", "the", "it", "it's", "is", "its", "um", "uh", "er", "erm", "oh", "well", "i", "think", "say"),
    *("answer", "they", "they're", "are", "that's", "you", "do", "of", "in", "on", "has", "have", "my"),
}


def is_right(said: str, answers: Iterable[str], question: str, words_of: WordsOf) -> bool:
    words, spare = words_of(said), _PADDING | set(words_of(question)) - {"or", "not"}
    for answer in map(words_of, answers):
        wanted = [each for each in answer if each not in _PADDING] or list(answer)
        rest = [each for each in words if each in wanted or each not in spare]
        # In "cats or dogs?", the wrong answer is a word of the question too.
        exact = [each for each in words if each in wanted or each not in _PADDING]
        if wanted and _same(exact if "or" in words_of(question) else rest, wanted):
            return True
    return False


def _same(words: list[str], wanted: list[str]) -> bool:
    return "".join(words).removesuffix("s") == "".join(wanted).removesuffix("s")
