"""Encodes our example sentences, so that no family waits for that: python -m training.example_vectors

Sentences that are encoded already are kept, unless the file is deleted first, as it must be for a new adapter.
"""

import numpy as np

from tablevoice.app import phrasebook
from tablevoice.language.encoder import VECTORS, SentenceEncoder, fetch_encoder, key_of


def sentences():
    return sorted({text for text, _ in phrasebook.examples(phrasebook.templates(own=False), own=False).labelled})


def main():
    encoder, texts = SentenceEncoder(fetch_encoder()), sentences()
    vectors = encoder.encode_examples(texts) if VECTORS.exists() else np.array(list(map(encoder.purpose, texts)))
    scaled = np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
    np.savez_compressed(VECTORS, keys=np.array(list(map(key_of, texts)), np.int64), vectors=scaled)


if __name__ == "__main__":
    main()
