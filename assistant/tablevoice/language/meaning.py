"""The tier behind the templates: it compares a sentence with examples of what is on offer, and of table talk."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from tablevoice.inference import release_memory
from tablevoice.language import classifier
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.encoder import SentenceEncoder, fetch_encoder, is_prepared
from tablevoice.language.examples import Examples, Label, Other
from tablevoice.language.grammar import Intent
from tablevoice.language.mentions import STAND_INS, Cues, Mention, SlotKind, Words, masked, words_of
from tablevoice.language.normalise import letters
from tablevoice.language.slots import Target, slot_kinds
from tablevoice.problems import Problem, warn_once
from tablevoice.rules.engine.answers import Answered, No
from tablevoice.rules.engine.steps import Command, Offer, Tier
from tablevoice.sound import Samples

_MOST_WORDS = 35  # anything longer is talk
_MOST_MASKINGS = 3  # each costs one run of the encoder
_NAMED_BONUS = 0.15  # for a reading that accounts for a choice which the sentence names
_SHORT_WORDS, _EVERYDAY_SENSE = 6, 0.9
_URGENT_OVER_ANSWER = 0.4  # the score at which words are a need or a plea, and no answer to an open question
_WEAK, _SAME_SENTENCE = 0.7, 0.97  # a score, and a cosine
_SAME_TOPIC, _NEAR_TOPIC, _TOPIC_MARGIN = 0.68, 0.35, 0.1  # cosines
_SAME_PLAN = 0.45  # a cosine, chosen on benchmarks/ideas.yaml


@dataclass(frozen=True)
class Reading:
    """What a sentence most likely is."""

    meant: Intent | Other | None  # None for nothing but the wake word
    score: float = 0
    talk: float = 0  # the score of table talk
    rival: float = 0  # the score of the next likeliest thing, talk included
    doubtful: bool = False  # something in it is not accounted for
    addressed: bool = False  # it has the wake word
    corrected: str | None = None  # what is left, if the speaker took something back


class _Index(NamedTuple):
    purpose: Callable[[str], Samples]
    topic: Callable[[str], Samples]
    sentences: list[str]
    vectors: Samples
    labels: list[Label]  # each one once
    label_of: np.ndarray  # for each sentence, its place among those
    has_choice: np.ndarray
    telling_words: dict[tuple[str, str], Counter[Label]]


class _Offered(NamedTuple):
    targets: dict[str, Target]
    described: list[tuple[str, Label]]  # each way to name a choice, to compare by topic
    topical: list[tuple[Target, list[tuple[str, Label]]]]  # likewise for what a free answer may turn out to be


class Interpreter:
    def __init__(self, dispatcher: Dispatcher, examples: Callable[[], Examples], *, live: bool = False) -> None:
        """If it is `live`, it loads and prepares in the background, and never keeps its caller waiting for that."""
        self._dispatcher, self._examples, self._live = dispatcher, cache(examples), live
        self._worker = ThreadPoolExecutor(1, "meaning")
        self._loading: Future[_Index | None] | None = None
        self._offered = lru_cache(maxsize=8)(self._gather)
        self._target = lru_cache(maxsize=256)(self._make_target)
        self._is_negative = lru_cache(maxsize=4096)(lambda text: self.cues.is_negative(tuple(text.split())))

    @property
    def cues(self) -> Cues:
        return self._examples().cues

    def _load(self) -> _Index | None:
        labelled = self._examples().labelled
        try:
            encoder = SentenceEncoder(fetch_encoder())
        except Problem as problem:
            warn_once(f"{problem} Until then, only the exact wordings are understood.")
            return None
        sentences, places = [each for each, _ in labelled], dict[Label, int]()
        label_of = np.array([places.setdefault(label, len(places)) for _, label in labelled])
        has_choice = np.array([STAND_INS["choice"] in each.replace("'", " ").split() for each in sentences])
        vectors = encoder.encode_examples(sentences)
        telling_words = self._examples().telling_words()
        labelled.clear()
        release_memory()
        purpose, topic = lru_cache(maxsize=4096)(encoder.purpose), lru_cache(maxsize=1024)(encoder.topic)
        return _Index(purpose, topic, sentences, vectors, list(places), label_of, has_choice, telling_words)

    def load(self) -> _Index | None:
        """None if the model is missing, or is still loading in live play."""
        self._loading = self._loading or self._worker.submit(self._load)
        return self._loading.result() if self._loading.done() or not self._live else None

    def start(self) -> None:
        """The first time ever, this waits, so that the download can be seen and stopped."""
        if not is_prepared():
            (done := Future[_Index | None]()).set_result(self._load())
            self._loading = done
        self.load()

    def prepare(self, expected: Expected) -> None:
        """Encodes the names of the choices before anybody answers."""

        def encode_choices() -> None:
            if index := self.load():
                offered = self._offered(expected)
                for sentence, _ in (*offered.described, *(x for _, examples in offered.topical for x in examples)):
                    index.topic(sentence)

        if self._live:
            self._worker.submit(encode_choices)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _gather(self, expected: Expected) -> _Offered:
        by_name: dict[str, list[Offer]] = {}
        for each in expected.offers:
            if each.kind is not Answered:
                by_name.setdefault(each.kind.__name__, []).append(replace(each, reply=None))
        targets = {name: self._target(tuple(offers)) for name, offers in by_name.items()}
        topical = [targets.pop(name) for name, offers in by_name.items() if offers[0].kind.by_topic]
        described = [
            (" ".join(words_of(text)), Label(name, ((slot, value),)))
            for name, target in targets.items()
            for offer in target.offers
            if (offer.tier is Tier.ASKED or offer.kind.sentence_values) and (slot := target.first_slot)
            if target.kinds[slot] == "choice"
            for text, value in self._dispatcher.names_of(offer, slot)
        ]
        return _Offered(
            targets,
            [each for each in dict.fromkeys(described) if each[0]],
            [(each, self._examples_of(each)) for each in topical],
        )

    def _examples_of(self, target: Target) -> list[tuple[str, Label]]:
        """A bare name says who acts and not what is done, so it is no example of a topic."""
        slot = target.first_slot or ""
        named = (pair for each in target.offers for pair in self._dispatcher.names_of(each, slot))
        label = target.kind.__name__
        return [
            (" ".join(words_of(text)), Label(label, ((slot, value),))) for text, value in named if not text.istitle()
        ]

    def free_answer(self, text: str, expected: Expected, *, sure: bool) -> Command:
        """Any words are an answer, but they may mean one of the answers that the game has foreseen."""
        words = self.cues.without_fillers(self.cues.corrected(words_of(text)))
        for target, examples in self._offered(expected).topical:
            intent = self._bare_choice(words, [target]) or self._nearest(words, examples)
            if command := intent and expected.command(intent):
                return command
        return Answered(text, sure)

    def _nearest(self, words: Words, examples: Sequence[tuple[str, Label]]) -> Intent | None:
        """The encoder makes little of a "not", so a sentence is only compared with examples that agree in that."""
        sentence, nearest = " ".join(words), dict[Label, float]()
        if not (words and (index := self.load())):
            return None
        for text, label in (each for each in examples if self._is_negative(each[0]) == self._is_negative(sentence)):
            nearest[label] = max(nearest.get(label, 0), float(index.topic(text) @ index.topic(sentence)))
        best = max(nearest, key=lambda each: nearest[each], default=None)
        return Intent(best.name, best.slots) if best and nearest[best] >= _SAME_PLAN else None

    def _make_target(self, offers: tuple[Offer, ...]) -> Target:
        kind, kinds = offers[0].kind, slot_kinds(offers[0].kind)
        offered = {slot: kinds[slot] for each in offers for slot, _ in each.slots}
        values = {
            slot: {
                spelling: value
                for each in reversed(offers)
                for text, value in reversed(self._dispatcher.names_of(each, slot))
                for spelling in self._dispatcher.spellings_of(text)
            }
            for slot in offered
            if offered[slot] != "number"
        }
        asked = [each for each in offers if each.tier is Tier.ASKED and each.slots]
        pairs = {
            (letters(word), value)
            for each in asked
            if offered[each.slots[0][0]] == "choice"
            for text, value in self._dispatcher.names_of(each, each.slots[0][0])
            for word in words_of(text)
            if self.cues.is_telling(word)
        }
        owners = Counter(word for word, _ in pairs)
        telling = {form: value for word, value in pairs if owners[word] == 1 for form in (word, f"{word}s")}
        return Target(kind, offers, offered, values, telling)

    def read(self, text: str, expected: Expected, *, addressed: bool = False) -> Reading:
        cues = self.cues
        words, woken = cues.without_wake_word(words_of(text))
        expected = expected.addressed if addressed or woken else expected
        offered = self._offered(expected)
        asked = [each for each in offered.targets.values() if each.asked]
        answers = [each for target in asked for each in self._answers(target, words)]
        kept, addressed = cues.corrected(words, answers), addressed or woken
        if not (said := cues.without_fillers(kept)) or len(words) > _MOST_WORDS:
            reading = Reading(None if woken and not said else Other.TALK, talk=1)
        elif parse := self._dispatcher.grammar(expected).parse(" ".join(said)):
            reading = Reading(parse.intents[0], 1)
        elif named := self._dispatcher.with_any_words(expected, _spelt(said, text), cues.may_be_a_name):
            reading = Reading(named, 1)
        elif expected.free_choice and (bare := self._bare_choice(said, asked)) and expected.command(bare):
            reading = Reading(bare, 1)
        elif index := self.load():
            reading = max(self._readings(index, said, offered, expected, addressed), key=lambda each: each[0])[1]
            if reading.meant in (Other.UNUSABLE, Other.QUESTION, Other.REQUEST):
                reading = self._by_topic(index, said, offered, reading)
        else:
            reading = Reading(Other.TALK, talk=1)
        return replace(reading, addressed=addressed, corrected=" ".join(kept) if kept != words else None)

    def fits_a_template(self, text: str, offers: tuple[Offer, ...]) -> bool:
        return bool(offers and self._dispatcher.grammar(Expected(offers)).parse(text))

    def _bare_choice(self, words: Words, asked: Sequence[Target]) -> Intent | None:
        """A choice with only little words round it, as in "not the pond", needs no encoder."""
        for target in asked:
            named = {
                index for each in target.mentions(words, "choice", self.cues) for index in range(each.start, each.end)
            }
            if named and self.cues.says_nothing_more(
                tuple(word for index, word in enumerate(words) if index not in named)
            ):
                return target.fill(words, (), self.cues).intent
        return None

    def _answers(self, target: Target, words: Words) -> list[Mention]:
        kind = target.kinds.get(target.first_slot or "")
        return (
            self.cues.numbers_in(words) if kind == "number" else target.mentions(words, kind, self.cues) if kind else []
        )

    def _readings(
        self, index: _Index, words: Words, offered: _Offered, expected: Expected, addressed: bool
    ) -> Iterator[tuple[float, Reading]]:
        """One for the sentence as it is, and one for each way of masking the choices in it. Each has its rank."""
        cues, targets = self.cues, offered.targets.values()
        players = list(dict.fromkeys(each for target in targets for each in target.mentions(words, "player", cues)))
        numbers = cues.numbers_in(words)
        always: list[tuple[Mention, SlotKind]] = [(each, "player") for each in players]
        always += [(each, "number") for each in numbers]
        maskings: dict[str, list[Target]] = {masked(words, always): []}
        for target in sorted(targets, key=lambda each: not each.asked):
            if choices := target.mentions(words, "choice", cues):
                first: list[tuple[Mention, SlotKind]] = [(each, "choice") for each in choices]
                maskings.setdefault(masked(words, [*first, *always]), []).append(target)
        unmasked_talk = 0.0
        for sentence, naming in list(maskings.items())[:_MOST_MASKINGS]:
            answering = (each for each in (naming or targets) if each.asked and self._answers(each, words))
            answered = next((each for each in answering if naming or "choice" not in each.kinds.values()), None)
            classes = [_class_of(each, offered, expected, answered, addressed) for each in index.labels]
            scores = self._classify(index, sentence, classes, choices=bool(naming))
            best, scores = _likeliest(scores, words, index)
            if best.name == Other.FREE_ANSWER:
                urgent = (x for x in scores if x.name in offered.targets and offered.targets[x.name].kind.urgent)
                best = next((each for each in urgent if scores[each] >= _URGENT_OVER_ANSWER), best)
            elif scores[best] < _WEAK and _is_not_on_offer(index, sentence, classes):
                best, scores = Label(Other.REQUEST), scores | {Label(Other.REQUEST): _WEAK}
            reading = Reading(
                Other.UNUSABLE,
                scores[best],
                scores.get(Label(Other.TALK), 0),
                max((x for each, x in scores.items() if each != best), default=0),
            )
            unmasked_talk = unmasked_talk if naming else reading.talk
            if best.name not in offered.targets:
                yield reading.score, replace(reading, meant=Other(best.name))
                continue
            target = offered.targets[best.name]
            intent, doubtful = target.fill(words, best.slots, cues)
            if intent and expected.command(intent):
                # Masking hides that a word of the game is used in its everyday sense, which only a long sentence shows.
                if target in naming and len(words) > _SHORT_WORDS:
                    doubtful |= unmasked_talk > _EVERYDAY_SENSE or not target.is_plainly_named(words, cues)
                doubtful |= target.asked and target.kind is not No and cues.wavers(words, counting=bool(numbers))
                reading = replace(
                    reading, meant=intent, doubtful=doubtful or self._is_doubtful(target, intent, players, expected)
                )
            elif not target.asked:
                reading = replace(reading, score=0)
            yield reading.score + _NAMED_BONUS * (target in naming), reading

    def _is_doubtful(self, target: Target, intent: Intent, players: Sequence[Mention], expected: Expected) -> bool:
        """An answer that names another player may be about them. A mere template is too little to act on unasked."""
        if not target.asked:
            return intent.name not in self._examples().written_for and not target.kind.sentence_values
        others = {each.value for each in players} - {expected.turn, *dict(intent.slots).values()}
        return bool(expected.turn and intent.slots and others & set(expected.players))

    def _classify(
        self, index: _Index, sentence: str, classes: Sequence[Label | None], *, choices: bool
    ) -> dict[Label, float]:
        """`classes` has one for each of the index's labels, and None for those that do not apply just now."""
        vector = index.purpose(sentence)
        applies = np.array([each is not None for each in classes])[index.label_of] & (choices | ~index.has_choice)
        similarity = np.where(applies, index.vectors @ vector, -1)
        nearest = np.argpartition(-similarity, classifier.NEIGHBOURS)[: classifier.NEIGHBOURS].tolist()
        labels = [label for each in nearest if (label := classes[index.label_of[each]])]
        texts, vectors = (
            [sentence, *(index.sentences[each] for each in nearest)],
            np.vstack([vector, index.vectors[nearest]]),
        )
        return classifier.scores(texts, vectors, labels, self._is_negative)

    def _by_topic(self, index: _Index, words: Words, offered: _Offered, reading: Reading) -> Reading:
        """A choice may be described and not named, as "the zappy one" is Thunder Shock."""
        if not offered.described or self.cues.is_negative(words):
            return reading
        vector, nearest = index.topic(" ".join(words)), dict[Label, float]()
        for text, label in offered.described:
            nearest[label] = max(nearest.get(label, 0), float(index.topic(text) @ vector))
        best = max(nearest, key=lambda each: nearest[each])
        rivals = (score for each, score in nearest.items() if each != best and each.name == best.name)
        whole = offered.targets[best.name].kind.sentence_values
        if nearest[best] - max(rivals, default=0) < _TOPIC_MARGIN and not whole:
            return reading
        if nearest[best] >= _SAME_TOPIC or (
            nearest[best] >= _NEAR_TOPIC and reading.meant is Other.UNUSABLE and not whole
        ):
            named = {each.value for each in offered.targets[best.name].mentions(words, "choice", self.cues)}
            sure = nearest[best] >= _SAME_TOPIC or named == set(dict(best.slots).values())
            return replace(reading, meant=Intent(best.name, best.slots), doubtful=not sure)
        return reading


def _spelt(words: Words, text: str) -> str:
    """With the accents that the text gives them, since one may be a new name."""
    written = {letters(each): each.lower() for each in re.findall(r"[^\W\d]+", text)}
    return " ".join(written.get(each, each) for each in words)


def _is_not_on_offer(index: _Index, sentence: str, classes: Sequence[Label | None]) -> bool:
    """Whether the sentence is all but an example of an intent that does not apply now, and of nothing that does."""
    alike = set(index.label_of[index.vectors @ index.purpose(sentence) >= _SAME_SENTENCE].tolist())
    return bool(alike) and all(not classes[each] and index.labels[each].name not in tuple(Other) for each in alike)


def _likeliest(scores: dict[Label, float], words: Words, index: _Index) -> tuple[Label, dict[Label, float]]:
    """The encoder is surer of the intent than of a value that is described, so a telling word settles that."""
    best = max(scores, key=lambda each: scores[each])
    uses = [each for word in words if (each := index.telling_words.get((best.name, word)))]
    against = [each for each in uses if best not in each]
    if not best.slots or len(told := {each.most_common(1)[0][0] for each in against or uses}) != 1:
        return best, scores
    label = told.pop() if against else best
    others = {each: score for each, score in scores.items() if each.name != best.name}
    return label, others | {label: sum(scores.values()) - sum(others.values())}


def _class_of(
    label: Label, offered: _Offered, expected: Expected, answered: Target | None, addressed: bool
) -> Label | None:
    """What examples with this label count as just now."""
    match label.name:
        case Other.ANSWER:
            return Label(answered.kind.__name__) if answered else None
        case Other.UNUSABLE if (
            answered and expected.free_choice and answered.kinds.get(answered.first_slot or "") == "choice"
        ):
            return Label(
                answered.kind.__name__
            )  # an idea of their own that names a choice, as "let's cross the bridge"
        case Other.FREE_ANSWER:
            return label if expected.free and not addressed else None
        case Other.TALK | Other.UNUSABLE | Other.REQUEST | Other.PLEASANTRY | Other.QUESTION if (
            expected.free and not addressed
        ):
            return Label(Other.FREE_ANSWER)
        case Other.TALK if addressed:
            return Label(Other.REQUEST)
        case Other.TALK | Other.UNUSABLE | Other.REQUEST | Other.PLEASANTRY | Other.QUESTION:
            return label
    target = offered.targets.get(label.name)
    applies = target and label.asked in (None, expected.question) and target.admits(label.slots)
    return Label(label.name, label.slots) if applies else None
