"""Free answers. Whisper writes something fluent whatever it hears, so its words are sure only if others agree."""

from tablevoice.hearing import alignment
from tablevoice.hearing.recogniser import Clip, Reading
from tablevoice.hearing.whisper.decoder import Tree
from tablevoice.hearing.whisper.model import Whisper, most_tokens
from tablevoice.hearing.whisper.search import search
from tablevoice.language.grammar import Grammar
from tablevoice.language.normalise import letters

# Set between the right and the wrong transcripts of the children in docs/figures.md.
_SURE_ODDS = -0.8  # for each token
_SURE_MISFIT = 4.0  # for each phone


def _transcript(tree: Tree, clip: Clip) -> tuple[str, float]:
    found = search(tree, Grammar(), most_tokens(clip))
    return tree.vocabulary.text(found.transcript), found.odds / (len(found.transcript) + 1)


def transcribe(whisper: Whisper, clip: Clip) -> Reading:
    text, odds = _transcript(whisper.tree(clip, []), clip)
    (misfit,) = alignment.misfits(whisper.listen(clip)[1], [whisper.phones(text)])
    sure = bool(letters(text)) and odds >= _SURE_ODDS and misfit <= _SURE_MISFIT
    if sure and whisper.second_opinion:
        sure = letters(_transcript(whisper.second_opinion.tree(clip.samples), clip)[0]) == letters(text)
    return Reading(text, sure=sure)
