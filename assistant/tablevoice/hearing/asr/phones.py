"""The phone head's inventory of English phones, and how espeak's phonemes map onto them."""

import re

# Index 0 is the CTC blank.
PHONES = ("", *"aɪ aʊ eɪ oʊ ɔɪ tʃ dʒ i ɪ ɛ æ ɑ ʌ ʊ u ɚ p b t d k ɡ f v θ ð s z ʃ h m n ŋ l ɹ w j".split())  # noqa: SIM905

_SAME = {
    "ɔ": "ɑ", "ɒ": "ɑ", "a": "æ", "e": "ɛ", "o": "oʊ", "ə": "ʌ", "ɐ": "ʌ", "ᵻ": "ɪ", "ɜ": "ɚ",
    "ɾ": "t", "ʔ": "t", "r": "ɹ", "ʒ": "ʃ", "x": "k", "ɬ": "l", "g": "ɡ",
}  # fmt: skip
_PHONE = re.compile("|".join([*PHONES[1:], *_SAME]))


def phones_in(phonemes: str) -> tuple[int, ...]:
    """Stress, length and punctuation are dropped."""
    return tuple(PHONES.index(_SAME.get(each, each)) for each in _PHONE.findall(phonemes))
