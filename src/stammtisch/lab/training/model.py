"""The network in PyTorch. `bots.network` evaluates the same weights without it."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from stammtisch.bots.network import DEPTH, OUTPUTS, WIDTH
from stammtisch.core.features import FEATURES

FORBIDDEN = -1e4


class Model(nn.Module):
    byte_bits: Tensor

    def __init__(self) -> None:
        super().__init__()
        sizes = [FEATURES, *[WIDTH] * DEPTH, OUTPUTS]
        self.layers = nn.ModuleList(map(nn.Linear, sizes, sizes[1:]))
        *hidden, head = self.weights()
        for weight in hidden:
            nn.init.orthogonal_(weight, 2**0.5)
        nn.init.orthogonal_(head, 0.01)
        self.register_buffer("byte_bits", torch.arange(256)[:, None] >> torch.arange(8) & 1, persistent=False)

    def weights(self) -> list[Tensor]:
        return [parameter for parameter in self.parameters() if parameter.dim() == 2]

    def optimisers(self) -> list[torch.optim.Optimizer]:
        """Muon for the hidden layers' weights, and Adam for the biases and the last layer."""
        hidden = self.weights()[:-1]
        others = [parameter for parameter in self.parameters() if all(parameter is not w for w in hidden)]
        return [
            torch.optim.Muon(hidden, momentum=0.9, weight_decay=0.01),
            torch.optim.Adam(others, betas=(0.9, 0.99), fused=True),
        ]

    def unpack(self, words: Tensor, dtype: torch.dtype) -> Tensor:
        """Rows of 64-bit words as rows of zeros and ones."""
        octets = words.flatten().view(torch.uint8).int()
        return self.byte_bits.to(dtype).index_select(0, octets).view(len(words), 64 * words.shape[1])

    def forward(self, bits: Tensor, choices: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Log probabilities of the moves, the logit of the winning chance, and the expected bonus."""
        with torch.autocast(bits.device.type, torch.bfloat16):
            signal = self.unpack(bits, torch.bfloat16)
            for layer in self.layers[:-1]:
                signal = layer(signal).relu_()
            outputs = self.layers[-1](signal).float()
        forbidden = self.unpack(~choices[:, None], torch.float32)[:, :OUTPUTS] * FORBIDDEN
        return (outputs + forbidden).log_softmax(1), outputs[:, -2], outputs[:, -1]

    def save(self, path: Path, notes: dict[str, str]) -> None:
        save_file({name: tensor.half().cpu() for name, tensor in self.state_dict().items()}, path, notes)

    @classmethod
    def load(cls, path: Path) -> "Model":
        model = cls()
        model.load_state_dict(load_file(path))
        return model
