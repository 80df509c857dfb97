"""The network in PyTorch. `bots.network` evaluates the same weights without it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from stammtisch.bots.inputs import Fields
from stammtisch.bots.network import GUESSES, OUTPUTS, WIDTH, Network, Tensors, compiled
from stammtisch.bots.weight_files import SHAPE_NOTES, SIZES
from stammtisch.lab.training.muon import Muon

FORBIDDEN = -1e4


class Outputs(NamedTuple):
    logs: Tensor  # of the moves' chances
    chance: Tensor  # of winning, as a logit
    bonus: Tensor
    signal: Tensor  # of the last hidden layer


def precision_for(device: str) -> torch.dtype:
    """bfloat16 is several times faster than float32 where the hardware has it, and far slower elsewhere."""
    if device == "cuda":
        is_native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_native = torch.cpu._is_avx512_bf16_supported() and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return torch.bfloat16 if is_native else torch.float32


class Model(nn.Module):
    byte_bits: Tensor

    def __init__(self, device: str = "cpu", unread: Iterable[Fields] = ()) -> None:
        super().__init__()
        self.device, self.precision, self.unread = device, precision_for(device), tuple(unread)
        self.layers = nn.ModuleList(map(nn.Linear, SIZES, SIZES[1:]))
        self.guesses = nn.Linear(WIDTH, GUESSES)
        for weight in self.matrices():
            nn.init.orthogonal_(weight, 2**0.5 if len(weight) == WIDTH else 0.01)
        byte_bits = (torch.arange(256)[:, None] >> torch.arange(8) & 1).to(self.precision)
        self.register_buffer("byte_bits", byte_bits, persistent=False)
        self.to(device)
        self.optimisers = self._new_optimisers()
        self._blind()

    def matrices(self) -> list[Tensor]:
        return [parameter for parameter in self.parameters() if parameter.dim() == 2]

    def _new_optimisers(self) -> list[torch.optim.Optimizer]:
        """Muon for the hidden layers' weights, and Adam for the biases and the last layers."""
        hidden = [matrix for matrix in self.matrices() if len(matrix) == WIDTH]
        others = [parameter for parameter in self.parameters() if all(parameter is not m for m in hidden)]
        return [Muon(hidden, self.precision), torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)]

    @torch.no_grad()
    def _blind(self) -> None:
        for field in self.unread:
            self.matrices()[0][:, field.span] = 0

    def descend(self, loss: Tensor, muon_rate: float, adam_rate: float) -> None:
        self.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        for optimiser, rate in zip(self.optimisers, (muon_rate, adam_rate), strict=True):
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self._blind()

    def unpack(self, words: Tensor) -> Tensor:
        """Rows of 64-bit words as rows of zeros and ones."""
        octets = words.flatten().view(torch.uint8).int()
        return self.byte_bits.index_select(0, octets).view(len(words), 64 * words.shape[1])

    def through(self, layer: nn.Module, signal: Tensor) -> Tensor:
        with torch.autocast(self.device, torch.bfloat16, enabled=self.precision == torch.bfloat16):
            result: Tensor = layer(signal)
        return result

    def forward(self, words: Tensor, choices: Tensor) -> Outputs:
        signal = self.unpack(words)
        for layer in self.layers[:-1]:
            signal = self.through(layer, signal).relu_()
        outputs = self.layers[-1](signal.float())  # logits need more digits than bfloat16 has
        forbidden = self.unpack(~choices[:, None])[:, :OUTPUTS].float() * FORBIDDEN
        return Outputs((outputs + forbidden).log_softmax(1), outputs[:, -2], outputs[:, -1], signal)

    def take(self, tensors: Tensors) -> None:
        self.load_state_dict({name: torch.tensor(tensor) for name, tensor in tensors.items()})
        self._blind()

    def network(self) -> Network:
        return compiled({name: tensor.cpu().numpy() for name, tensor in self.state_dict().items()})

    def save(self, path: Path, notes: dict[str, str]) -> None:
        tensors = {name: tensor.half().cpu() for name, tensor in self.state_dict().items()}
        save_file(tensors, path, notes | SHAPE_NOTES)
