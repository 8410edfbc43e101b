"""Adds our low-rank adapter (LoRA) to the sentence encoder's graph. training/adapter.py makes its weights."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def linear_layers(graph: onnx.GraphProto) -> dict[str, tuple[str, onnx.NodeProto]]:
    """By name: each one's input before it is quantised, and the node that multiplies."""
    products = (each for each in graph.node if each.op_type == "MatMulInteger")
    return {each.name.rpartition("/")[0]: (each.input[0].removesuffix("_quantized"), each) for each in products}


def write_adapted(model_file: Path, adapter_file: Path, path: Path) -> None:
    """The input `strength` is 1 for the adapted encoder, and 0 for the original."""
    model, nodes = onnx.load(model_file), []
    graph, layers = model.graph, linear_layers(model.graph)
    graph.input.append(helper.make_tensor_value_info("strength", TensorProto.FLOAT, []))
    with np.load(adapter_file) as weights:
        for node in graph.node:
            nodes.append(node)
            layer, _, last = node.name.rpartition("/")
            if layer not in layers or last != "Add":
                continue
            down, up, output = f"{layer}/down", f"{layer}/up", node.output[0]
            graph.initializer.extend(numpy_helper.from_array(weights[x].astype(np.float32), x) for x in (down, up))
            node.output[0] = f"{layer}/original"
            nodes += (
                helper.make_node("MatMul", [layers[layer][0], down], [f"{layer}/narrow"]),
                helper.make_node("Mul", [f"{layer}/narrow", "strength"], [f"{layer}/scaled"]),
                helper.make_node("MatMul", [f"{layer}/scaled", up], [f"{layer}/change"]),
                helper.make_node("Add", [node.output[0], f"{layer}/change"], [output]),
            )
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer))
    # Weights in a file of their own are mapped, so the words that are never said take no memory.
    onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")
