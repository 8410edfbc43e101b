"""Whisper in PyTorch, as hearing/asr/whisper/graphs.py runs it, with a low-rank adapter (LoRA) on its encoder."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tablevoice.hearing.asr.phones import PHONES

RANK, HEAD_WIDTH, PHONE_WIDTH = 16, 64, 256
_ADAPTED = "self_attn.q_proj", "self_attn.v_proj", "self_attn.out_proj", "fc1", "fc2"
_FIRST = "encoder.conv1"


class PhoneHead(nn.Module):
    """Its receptive field is 300 ms: enough for a phone, too little to learn the training words."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.first = nn.Sequential(nn.Conv1d(features, PHONE_WIDTH, 1), nn.GELU())
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Conv1d(PHONE_WIDTH, PHONE_WIDTH, 3, padding=dilation, dilation=dilation), nn.GELU())
            for dilation in (1, 2, 4)
        )
        self.last = nn.Conv1d(PHONE_WIDTH, len(PHONES), 1)

    def forward(self, features: Tensor) -> Tensor:
        x = self.first(features.transpose(1, 2))
        for block in self.blocks:
            x = x + block(x)
        return self.last(x).transpose(1, 2).float().log_softmax(-1)


def _heads(x: Tensor) -> Tensor:
    return x.unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2)


class AdaptedWhisper(nn.Module):
    """Only the adapter learns. The decoder stays as it is, so it keeps its knowledge of English."""

    def __init__(self, weights: Path, padding: Path) -> None:
        super().__init__()
        self.frozen = {name.removeprefix("model."): each.bfloat16() for name, each in load_file(weights).items()}
        self.layers = sum(name.startswith("encoder") and name.endswith("fc1.bias") for name in self.frozen)
        with np.load(padding) as stored:
            self.padding = {name: torch.from_numpy(stored[name]).bfloat16() for name in stored}
        self.adapter = {f"{_FIRST}.change": nn.Parameter(torch.zeros_like(self.frozen[f"{_FIRST}.weight"]).float())}
        for name in (f"encoder.layers.{layer}.{each}" for layer in range(self.layers) for each in _ADAPTED):
            outputs, inputs = self.frozen[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = nn.Parameter(torch.randn(RANK, inputs) / inputs**0.5 / 2)
            self.adapter[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, RANK))

    def _linear(self, x: Tensor, name: str) -> Tensor:
        flat = x.flatten(0, 1)
        y = functional.linear(flat, self.frozen[f"{name}.weight"], self.frozen.get(f"{name}.bias"))
        if f"{name}.up" in self.adapter:
            y = y.addmm_(flat @ self.adapter[f"{name}.down"].bfloat16().T, self.adapter[f"{name}.up"].bfloat16().T)
        return y.unflatten(0, x.shape[:2])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(x, x.shape[-1:], self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"])

    def _attend(self, x: Tensor, source: Tensor, name: str, bias: Tensor, padding: str | None = None) -> Tensor:
        keys, values = (_heads(self._linear(source, f"{name}.{kind}_proj")) for kind in "kv")
        if padding:
            keys, values = (
                torch.cat([self.padding[padding.format(kind)].expand(len(x), -1, -1, -1), each], 2)
                for kind, each in zip("kv", (keys, values), strict=True)
            )
        queries = _heads(self._linear(x, f"{name}.q_proj")) * HEAD_WIDTH**-0.5
        mixed = (queries @ keys.transpose(2, 3) + bias).softmax(-1) @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, block: str) -> Tensor:
        wide = functional.gelu(self._linear(self._norm(x, f"{block}.final_layer_norm"), f"{block}.fc1"))
        return x + self._linear(wide, f"{block}.fc2")

    def encode(self, mel: Tensor, bias: Tensor) -> Tensor:
        first = (self.frozen[f"{_FIRST}.weight"] + 0.1 * self.adapter[f"{_FIRST}.change"]).bfloat16()
        x = functional.gelu(functional.conv1d(mel, first, self.frozen[f"{_FIRST}.bias"], padding=1))
        x = functional.conv1d(x, self.frozen["encoder.conv2.weight"], self.frozen["encoder.conv2.bias"], 2, 1)
        x = functional.gelu(x).transpose(1, 2).contiguous()
        x = x + self.frozen["encoder.embed_positions.weight"][: x.shape[1]]
        for layer in range(self.layers):
            block = f"encoder.layers.{layer}"
            y = self._norm(x, f"{block}.self_attn_layer_norm")
            x = self._feed_forward(x + self._attend(y, y, f"{block}.self_attn", bias, f"past_{{}}{layer}"), block)
        return self._norm(x, "encoder.layer_norm")

    def decode(self, tokens: Tensor, features: Tensor, bias: Tensor) -> Tensor:
        """The last hidden states."""
        length = tokens.shape[1]
        x = self.frozen["decoder.embed_tokens.weight"][tokens] + self.frozen["decoder.embed_positions.weight"][:length]
        causal = torch.full((length, length), -1e4, dtype=x.dtype).triu(1)
        for layer in range(self.layers):
            block = f"decoder.layers.{layer}"
            y = self._norm(x, f"{block}.self_attn_layer_norm")
            x = x + self._attend(y, y, f"{block}.self_attn", causal)
            y = self._norm(x, f"{block}.encoder_attn_layer_norm")
            x = x + self._attend(y, features, f"{block}.encoder_attn", bias, f"audio_{{}}{layer}")
            x = self._feed_forward(x, block)
        return self._norm(x, "decoder.layer_norm")

    def changes(self) -> dict[str, np.ndarray]:
        """As graphs.py reads them."""
        scaled = {name: each * (0.1 if name.endswith("change") else 1) for name, each in self.adapter.items()}
        return {name: each.detach().numpy().astype(np.float16) for name, each in scaled.items()}
