"""Tablevoice beside stock faster-whisper and PocketSphinx: the same audio in one run, each Whisper on two threads.

Usage: python -m benchmarks.recognisers [--size SIZE] [--every N] [FOLDER...]

A folder holds recordings and a cases.json, which lists groups such as
{"args": ["intents.yaml"], "cases": [{"file": "0.flac", "slots": {"roll": 5}}]}.
With none, synthetic die rolls are used.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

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
from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser
from tablevoice.hearing.heard import Vocabulary
from tablevoice.inference import LOW_LATENCY_THREADS
from tablevoice.language.dispatcher import Dispatcher
from tablevoice.language.lexicon import load_lexicon
from tablevoice.language.normalise import number_words
from tablevoice.language.templates import Templates
from tests import speech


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


def recognisers(size):
    ours = WhisperRecogniser(size, load_lexicon())
    stock = faster_whisper.WhisperModel(str(stock_model()), compute_type="int8", cpu_threads=LOW_LATENCY_THREADS)
    sphinx = pocketsphinx.Decoder(loglevel="FATAL")

    def tablevoice(grammar, samples):
        heard = listen_through(Recording([samples]), ours, Vocabulary(grammar))
        return [intent for each in heard if each.sure for intent in each.intents]

    def meaning(grammar, text):
        return parse.intents if (parse := grammar.parse(text)) else []

    def faster(grammar, samples):
        # Left to its defaults it loops on short words for many seconds, which would flatter us.
        limits = {"temperature": 0, "max_new_tokens": 40}
        segments, _ = stock.transcribe(samples, language="en", initial_prompt=", ".join(grammar.examples), **limits)
        return meaning(grammar, " ".join(each.text for each in segments))

    def pocket(grammar, samples):
        sphinx.start_utt()
        sphinx.process_raw((samples * 32767).astype(np.int16).tobytes(), full_utt=True)
        sphinx.end_utt()
        return meaning(grammar, sphinx.hyp().hypstr if sphinx.hyp() else "")

    return {f"Tablevoice ({size})": tablevoice, "PocketSphinx, no grammar": pocket, "faster-whisper, prompted": faster}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--size", default=model_cache.DEFAULT_SIZE, choices=model_cache.SIZES)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one recording in N")
    options = parser.parse_args()
    sets = {folder.name: list(recorded(folder)) for folder in options.folders} or {"synthetic rolls": list(synthetic())}
    contenders = recognisers(options.size)
    print("| set | recogniser | right | wrong | mean CPU | median delay |\n|---|---|---|---|---|---|")
    for name, recordings in sets.items():
        cases = recordings[:: options.every]
        for contender, recognise in contenders.items():
            recognise(*recordings[-1][:2])  # what is only done once is not part of the cost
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
