"""The reader's two networks, how they learn, and the file that `kernel/reader/network.h` reads."""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

# For each layer: its outputs, and its window's side, stride and spacing.
Plan = tuple[tuple[int, int, int, int], ...]
FINDER: Plan = (
    *((16, 5, 2, 1), (32, 3, 2, 1), (64, 3, 2, 1)),
    *((64, 3, 1, spacing) for spacing in (1, 3, 6, 1)),
    (24, 1, 1, 1),
)
NAMER: Plan = (
    *((32, 5, 2, 1), (48, 3, 2, 1), (48, 3, 1, 1), (96, 3, 2, 1), (96, 3, 1, 1)),
    *((128, 1, 1, 1), (24, 1, 1, 1)),
)
Batch = tuple[Tensor, Tensor]  # pictures as bytes (count, height, width, 3), and their answers


@dataclass
class Layer:
    side: int
    stride: int
    spacing: int
    weights: Tensor  # a row for each output: the window's rows, its columns, and then its inputs
    biases: Tensor

    def __call__(self, planes: Tensor) -> Tensor:
        windows = self.weights.view(len(self.biases), self.side, self.side, -1).permute(0, 3, 1, 2)
        margin = self.side // 2 * self.spacing
        made = functional.conv2d(planes, windows, self.biases, self.stride, margin, self.spacing)
        return made + planes if made.shape == planes.shape else made


def untrained(plan: Plan) -> list[Layer]:
    layers, inputs = [], 3
    for outputs, side, stride, spacing in plan:
        size = side * side * inputs
        spread = (2 / size) ** 0.5 * (0.3 if outputs <= inputs else 1)
        weights, biases = torch.randn(outputs, size) * spread, torch.zeros(outputs)
        layers.append(
            Layer(side, stride, spacing, weights.requires_grad_(), biases.requires_grad_())
        )
        inputs = outputs
    return layers


def run(layers: list[Layer], pictures: Tensor, *, pools: bool) -> Tensor:
    """With `pools`, the last layer sees only each feature's greatest value."""
    planes = (pictures.permute(0, 3, 1, 2).float() - 128) / 64
    for layer in layers[:-1]:
        planes = layer(planes).relu_()
    return layers[-1](functional.max_pool2d(planes, planes.shape[2:]) if pools else planes)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Muon's step. PyTorch's own takes it in 16 bits, which most processors do very slowly."""
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def train(
    plan: Plan,
    batches: Iterator[Batch],
    loss_of: Callable[[list[Layer], Batch], Tensor],
    steps: int,
) -> list[Layer]:
    """The inner layers learn by Muon, and the rest by Adam."""
    layers = untrained(plan)
    inner = {layer.weights: torch.zeros_like(layer.weights) for layer in layers[1:-1]}
    adam = torch.optim.Adam(
        [layers[0].weights, layers[-1].weights, *(each.biases for each in layers)]
    )
    losses = []
    for step, batch in zip(range(1, steps + 1), batches):
        pace = min(step / 100, (steps + 1 - step) / steps)
        loss = loss_of(layers, batch)
        torch.autograd.backward(loss)
        adam.param_groups[0]["lr"] = 0.002 * pace
        adam.step()
        adam.zero_grad()
        with torch.no_grad():
            for weights, momentum in inner.items():
                momentum.lerp_(weights.grad, 0.05)
                change = _orthogonal(weights.grad.lerp(momentum, 0.95))
                weights -= 0.012 * pace * (change + 0.04 * weights)
                weights.grad = None
        losses.append(loss.item())
        if step % 500 == 0:
            print(
                f"{loss_of.__name__} {sum(losses[-500:]) / 500:.4f} at {step} of {steps}",
                flush=True,
            )
    return layers


def packed(layers: list[Layer]) -> bytes:
    """A weight takes one byte, to be multiplied by its output's scale."""
    parts = [struct.pack("<i", len(layers))]
    for layer in layers:
        weights, biases = layer.weights.detach(), layer.biases.detach()
        scales = weights.abs().amax(1).clamp(min=1e-9) / 127
        shape = len(biases), layer.side, layer.stride, layer.spacing
        small = (weights.T / scales).round().to(torch.int8)
        parts += [
            struct.pack("<4i", *shape),
            *(each.numpy().tobytes() for each in (scales, biases, small)),
        ]
    return b"".join(parts)
