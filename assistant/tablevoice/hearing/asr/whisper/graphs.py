"""Builds Whisper's encoder and decoder as int8 ONNX graphs from its makers' weights.

Both graphs take their key-value cache and their attention bias as inputs. That lets the encoder
skip the 30 s of padding, and the decoder score a quantised tree of phrases in one pass.
"""

from pathlib import Path
from typing import Any, cast

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

_HEAD_WIDTH = 64
_CONTRIB = "com.microsoft"
_INTEGER_INPUTS = ("tokens", "positions", "rows")

Array = NDArray[Any]


class _Graph:
    def __init__(self, weights: Path, adapter: Path | None = None) -> None:
        self._adapter: dict[str, Array] = dict(np.load(adapter)) if adapter else {}
        self._weights = cast(Any, safe_open(weights, "np"))
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        names = self._weights.keys()
        self.layers = sum(name.startswith("model.encoder") and name.endswith("fc1.bias") for name in names)
        self.caches = [f"{kind}{layer}" for layer in range(self.layers) for kind in "kv"]

    def weight(self, name: str) -> Array:
        """With our adapter's change added in, which is whole or of low rank."""
        found, layer = np.asarray(self._weights.get_tensor(f"model.{name}"), np.float32), name.removesuffix(".weight")
        if (up := self._adapter.get(f"{layer}.up")) is not None:
            return np.asarray(found + up.astype(np.float32) @ self._adapter[f"{layer}.down"])
        return np.asarray(found + self._adapter.get(f"{layer}.change", 0), np.float32)

    def op(self, kind: str, *inputs: str | Array, named: str = "", **attributes: Any) -> str:
        output = named or f"node{len(self._nodes)}"
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Array) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def product(self, x: str, matrix: Array, named: str = "") -> str:
        quantised, scales = _quantise(matrix)
        return self.op("DynamicQuantizeMatMul", x, quantised.T, scales, domain=_CONTRIB, named=named)

    def linear(self, x: str, name: str, scale: float = 1) -> str:
        y = self.product(x, self.weight(f"{name}.weight") * scale)
        return y if name.endswith("k_proj") else self.op("Add", y, self.weight(f"{name}.bias") * scale)

    def norm(self, x: str, name: str, named: str = "") -> str:
        gain, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("LayerNormalization", x, gain, bias, named=named)

    def heads(self, x: str, named: str = "") -> str:
        split = self.op("Reshape", x, np.array([0, -1, _HEAD_WIDTH], np.int64))
        return self.op("Transpose", split, perm=[1, 0, 2], named=named)

    def attend(self, x: str, name: str, keys: str, values: str, bias: str) -> str:
        queries = self.heads(self.linear(x, f"{name}.q_proj", _HEAD_WIDTH**-0.5))
        scores = self.op("FusedMatMul", queries, keys, transB=1, domain=_CONTRIB)
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, bias)), values)
        joined = self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1], np.int64))
        return self.linear(joined, f"{name}.out_proj")

    def self_attention(self, x: str, block: str, layer: int) -> str:
        y = self.norm(x, f"{block}.self_attn_layer_norm")
        joined = []
        for kind in "kv":
            new = self.heads(self.linear(y, f"{block}.self_attn.{kind}_proj"), named=f"new_{kind}{layer}")
            joined.append(self.op("Concat", f"past_{kind}{layer}", new, axis=1))
        return self.op("Add", x, self.attend(y, f"{block}.self_attn", joined[0], joined[1], "bias"))

    def feed_forward(self, x: str, block: str) -> str:
        wide = self.op("Gelu", self.linear(self.norm(x, f"{block}.final_layer_norm"), f"{block}.fc1"))
        return self.op("Add", x, self.linear(wide, f"{block}.fc2"))

    def named(self, prefix: str) -> list[str]:
        return [f"{prefix}_{cache}" for cache in self.caches]

    def save(self, inputs: list[str], outputs: list[str], path: Path) -> None:
        def port(name: str) -> onnx.ValueInfoProto:
            kind = TensorProto.INT64 if name in _INTEGER_INPUTS else TensorProto.FLOAT
            return helper.make_tensor_value_info(name, kind, None)

        graph = helper.make_graph(
            self._nodes, path.stem, list(map(port, inputs)), list(map(port, outputs)), self._constants
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=9)
        # Weights in a file of their own are mapped, not copied twice, when the graph is opened.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")


def _quantise(matrix: Array) -> tuple[Array, Array]:
    """Processors without VNNI add neighbouring products in 16 bits, so no two neighbours may sum past 128."""
    pairs = np.abs(matrix[:, 0::2] + matrix[:, 1::2]).max(axis=1)
    scales = np.maximum(np.maximum(np.abs(matrix).max(axis=1), pairs), 1e-9) / 127
    return np.round(matrix / scales[:, None]).astype(np.int8), scales


def write_encoder(weights: Path, path: Path, adapter: Path | None = None) -> None:
    graph = _Graph(weights, adapter)
    x = "mel"
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        x = graph.op("Gelu", graph.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    frames = graph.op("Transpose", graph.op("Squeeze", x, np.array([0], np.int64)))
    x = graph.op("Add", frames, graph.op("Gather", graph.weight("encoder.embed_positions.weight"), "positions"))
    for layer in range(graph.layers):
        block = f"encoder.layers.{layer}"
        x = graph.feed_forward(graph.self_attention(x, block, layer), block)
    x = graph.norm(x, "encoder.layer_norm", named="features")
    for layer in range(graph.layers):
        for kind in "kv":
            projected = graph.linear(x, f"decoder.layers.{layer}.encoder_attn.{kind}_proj")
            graph.heads(projected, named=f"audio_{kind}{layer}")
    inputs = ["mel", "positions", "bias", *graph.named("past")]
    graph.save(inputs, ["features", *graph.named("new"), *graph.named("audio")], path)


def write_decoder(weights: Path, path: Path) -> None:
    graph = _Graph(weights)
    vocabulary = graph.weight("decoder.embed_tokens.weight")
    quantised, scales = _quantise(vocabulary)
    rows = graph.op("Cast", graph.op("Gather", quantised, "tokens"), to=TensorProto.FLOAT)
    embedded = graph.op("Mul", rows, graph.op("Gather", scales[:, None], "tokens"))
    x = graph.op("Add", embedded, graph.op("Gather", graph.weight("decoder.embed_positions.weight"), "positions"))
    for layer in range(graph.layers):
        block = f"decoder.layers.{layer}"
        x = graph.self_attention(x, block, layer)
        y = graph.norm(x, f"{block}.encoder_attn_layer_norm")
        heard = graph.attend(y, f"{block}.encoder_attn", f"audio_k{layer}", f"audio_v{layer}", "audio_bias")
        x = graph.feed_forward(graph.op("Add", x, heard), block)
    graph.product(graph.norm(graph.op("Gather", x, "rows"), "decoder.layer_norm"), vocabulary, named="logits")
    inputs = ["tokens", "positions", "rows", "bias", "audio_bias", *graph.named("past"), *graph.named("audio")]
    graph.save(inputs, ["logits", *graph.named("new")], path)
