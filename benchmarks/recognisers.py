"""Tablevoice beside faster-whisper and PocketSphinx: the same audio in one run, each on one thread.

Usage: python -m benchmarks.recognisers [--size SIZE] [FOLDER...]

Each peer gets its best fair set-up. faster-whisper is prompted with the phrases, and its transcript is matched loosely.
PocketSphinx is given the grammar.

A folder holds recordings and a cases.json, which lists groups such as
{"args": ["intents.yaml"], "cases": [{"file": "0.flac", "slots": {"roll": 5}}]}.
With none, synthetic die rolls are used.
"""

import argparse
import json
import statistics
import time
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from unittest.mock import patch

import faster_whisper
import numpy as np
import pocketsphinx
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from tablevoice.app import phrasebook
from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.files import folders
from tablevoice.files.document import read_document
from tablevoice.files.recordings import read_whole
from tablevoice.hearing.asr.phones import PHONES, phones_in
from tablevoice.hearing.asr.whisper import decoder, encoder, model_cache
from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.language.normalise import letters, number_words
from tablevoice.language.templates import Templates
from tests import speech

LEAST_LIKENESS = 0.75  # of a transcript to a sentence, by their letters
ARPABET = "AY AW EY OW OY CH JH IY IH EH AE AA AH UH UW ER P B T D K G F V TH DH S Z SH HH M N NG L R W Y"


def grammar_of(path):
    templates = Templates()
    templates.add(read_document(path))
    return Dispatcher(phrasebook.templates(), load_lexicon().spellings).whole_file(templates)


def recorded(folder):
    for group in json.loads((folder / "cases.json").read_text()):
        grammar = grammar_of(folder / group["args"][-1])
        yield from ((grammar, read_whole(folder / case["file"]), case["slots"]) for case in group["cases"])


def synthetic():
    grammar = grammar_of(Path(__file__).parent / "rolls.yaml")
    for seat, speaker in enumerate((speech.MAYA, speech.LEO, speech.SAM, speech.NINA)):
        for roll in range(1, 9):
            yield (
                grammar,
                speech.table((0.5, seat, speaker.says(number_words(roll))), seed=roll, snr_db=10)[:, 0],
                {"roll": roll},
            )


def stock_model():
    """Whisper base in CTranslate2's format, filled from its makers' weights."""
    folder = folders.models() / "benchmark-faster-whisper"
    if (folder / "vocabulary.json").exists():
        return folder
    model_cache.fetch_weights("base", folder)
    weights = {name.removeprefix("model."): each for name, each in load_file(folder / "model.safetensors").items()}
    spec = WhisperSpec(6, 8, 6, 8)

    def linear(target, *names):
        target.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        zeros = np.zeros(512, np.float32)
        target.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])

    def norm(target, name):
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{side}.layers.{number}"
            linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{each}_proj" for each in "qkv"))
            linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            if side == "decoder":
                for target, parts in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                    linear(target, *(f"{at}.encoder_attn.{each}_proj" for each in parts))
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf-8"))
    ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids, spec.config.suppress_ids_begin = [], [220, 50257]
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))
    (folder / "model.safetensors").unlink()
    return folder


def nearest(grammar, text):
    """The meaning of the grammar's nearest sentence, by a beam search on edit distance."""
    said = letters(text)
    beam, found = [("", grammar.START)], {}
    while beam and not (parse := grammar.parse(text)):
        onward = {(so_far + each, to) for so_far, node in beam for each, _, to in grammar.words_from(node)[0]}
        likeness = {each: SequenceMatcher(None, each, said[: len(each)]).ratio() for each, _ in onward}
        beam = sorted((x for x in onward if len(x[0]) < len(said) + 6), key=lambda x: (-likeness[x[0]], x))[:30]
        found |= {each: SequenceMatcher(None, each, said).ratio() for each, to in beam if grammar.words_from(to)[1]}
    if not parse and found and found[best := max(found, key=found.get)] >= LEAST_LIKENESS:
        parse = grammar.parse(best)
    return parse.intents if parse else []


@cache
def sphinx_for(grammar):
    sphinx, lexicon = pocketsphinx.Decoder(loglevel="FATAL", lm=None), load_lexicon()
    edges, names = [], dict(enumerate(ARPABET.split(), 1))
    assert len(names) == len(PHONES) - 1
    states, waiting = {grammar.START: 0, grammar.END: 1}, [grammar.START]
    while waiting:
        onward, may_end = grammar.words_from(node := waiting.pop())
        edges += [(states[node], 1, 1.0)] * (may_end and node != grammar.END)
        for word, target in dict.fromkeys(each[1:] for each in onward):
            if not sphinx.lookup_word(word):
                sphinx.add_word(word, " ".join(names[each] for each in phones_in(lexicon.phonemes(word))), False)
            waiting += [target] * (target not in states)
            edges.append((states[node], states.setdefault(target, len(states)), 1 / len(onward), word))
    sphinx.add_fsg("grammar", sphinx.create_fsg("grammar", 0, 1, edges))
    sphinx.activate_search("grammar")
    return sphinx


def recognisers(size):
    with patch.object(encoder, "LOW_LATENCY_THREADS", 1), patch.object(decoder, "LOW_LATENCY_THREADS", 1):
        ours = WhisperRecogniser(size, load_lexicon())
    stock = faster_whisper.WhisperModel(str(stock_model()), compute_type="int8", cpu_threads=1)

    def tablevoice(grammar, samples):
        heard = listen_through(Recording([samples]), ours, Vocabulary(grammar))
        return [intent for each in heard if each.sure for intent in each.intents]

    def faster(grammar, samples):
        # Left to its defaults it loops on short words for many seconds, which would flatter us.
        limits = {"temperature": 0, "max_new_tokens": 40, "without_timestamps": True}
        segments, _ = stock.transcribe(samples, language="en", initial_prompt=", ".join(grammar.examples), **limits)
        return nearest(grammar, " ".join(each.text for each in segments))

    def pocket(grammar, samples):
        sphinx = sphinx_for(grammar)
        sphinx.start_utt()
        sphinx.process_raw((samples * 32767).astype(np.int16).tobytes(), full_utt=True)
        sphinx.end_utt()
        return parse.intents if sphinx.hyp() and (parse := grammar.parse(sphinx.hyp().hypstr)) else []

    return {f"Tablevoice ({size})": tablevoice, "PocketSphinx": pocket, "faster-whisper": faster}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--size", default=model_cache.DEFAULT_SIZE, choices=model_cache.SIZES)
    parser.add_argument("--only", default="", help="part of one recogniser's name")
    options = parser.parse_args()
    sets = {folder.name: list(recorded(folder)) for folder in options.folders} or {"synthetic rolls": list(synthetic())}
    contenders = {name: x for name, x in recognisers(options.size).items() if options.only in name}
    print("| set | recogniser | right | wrong | mean CPU | median delay |\n|---|---|---|---|---|---|")
    for name, cases in sets.items():
        for contender, recognise in contenders.items():
            recognise(*cases[-1][:2])  # what is only done once is not part of the cost
            right = wrong = 0
            cpu, delays = time.process_time(), []
            for grammar, samples, slots in cases:
                began = time.perf_counter()
                found = [dict(each.slots) for each in recognise(grammar, samples)]
                delays.append(time.perf_counter() - began)
                right += found == ([slots] if slots else [])
                wrong += bool(found) and found != [slots]
            mean_cpu = (time.process_time() - cpu) / len(cases)
            figures = f"{right / len(cases):.1%} | {wrong / len(cases):.1%} | {mean_cpu * 1000:.0f} ms"
            print(f"| {name} | {contender} | {figures} | {statistics.median(delays) * 1000:.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
