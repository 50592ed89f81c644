"""What each network is shown of the drawn tables, and how its answers are marked.

The sizes here are those of `kernel/reader/finder.h` and `namer.h`.
"""

from __future__ import annotations

import io
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor
from torch.nn import functional

from beleaguered.cards import rank, suit

from .art import Picture
from .networks import Batch, Layer, run
from .tables import Box, Screenshot

Example = tuple[Picture, Tensor]
Lesson = Callable[[Screenshot, Picture, Random], Iterator[Example]]

FINDER_CARD, CELL, CROP = 54, 4, 192  # in pixels: a card's width, and the sides of two squares
NAMER_CARD, NAMER_HEIGHT, MARGIN, NARROW = 92, 64, 0.02, 0.6


def _part(picture: Picture, box: Box, width: int, height: int) -> Picture:
    left, top = min(max(0, box[0]), picture.width - 2), min(max(0, box[1]), picture.height - 2)
    right, bottom = min(picture.width, left + box[2]), min(picture.height, top + box[3])
    return picture.resize((width, height), Image.Resampling.BILINEAR, (left, top, right, bottom))


def _finder_answers(boxes: list[Box], card_width: float) -> Tensor:
    """For each cell: 1 at the head of a spot, -1 close by where either answer will do, or 0.

    Then, at a head, the spot's middle and top as seen from there, its size, and a card's width.
    """
    answers = np.zeros((6, CROP // CELL, CROP // CELL), np.float32)
    middles = (np.arange(CROP // CELL) + 0.5) * CELL
    for left, top, width, height in boxes:
        head = min(height, 0.45 * card_width)
        across, down = left + width / 2 - middles, top + head / 2 - middles
        reach_x, reach_y = (min(5, max(2, size / 4)) for size in (width, head))
        beyond = np.maximum(abs(across) / reach_x, abs(down)[:, None] / reach_y)
        answers[0][(beyond <= 1.5) & (answers[0] == 0)] = -1
        sizes = [math.log(size / 32) for size in (width, height, card_width)]
        for y, x in zip(*np.nonzero(beyond <= 1)):
            answers[:, y, x] = 1, across[x] / 8, (top - middles[y]) / 8, *sizes
    return torch.from_numpy(answers)


def finding(shot: Screenshot, picture: Picture, rng: Random) -> Iterator[Example]:
    """Mostly near the size at which the finder's second look sees cards."""
    for _ in range(3):
        width = FINDER_CARD * 2 ** (
            rng.uniform(-1.3, 0.5) if rng.random() < 0.2 else rng.uniform(-0.15, 0.15)
        )
        scale = max(width / shot.card_width, CROP / min(picture.size))
        side = CROP / scale
        (near_x, near_y, _, _), _ = rng.choice(shot.spots)
        x, y = (
            min(
                whole - side,
                max(0, rng.choice([near - side * rng.random(), rng.uniform(-side / 2, whole)])),
            )
            for near, whole in ((near_x, picture.width), (near_y, picture.height))
        )
        boxes = [
            ((left - x) * scale, (top - y) * scale, w * scale, h * scale)
            for (left, top, w, h), _ in shot.spots
            if -w < left - x < side and -h < top - y < side
        ]
        crop = _part(picture, (x, y, side, side), CROP, CROP)
        yield crop, _finder_answers(boxes, shot.card_width * scale)


def finding_loss(layers: list[Layer], batch: Batch) -> Tensor:
    pictures, answers = batch
    made = run(layers, pictures, pools=False)
    count, _, rows, columns = made.shape
    made = (
        made.reshape(count, 2, 2, 6, rows, columns).permute(0, 3, 4, 1, 5, 2).reshape(answers.shape)
    )
    is_head, counts = (answers[:, 0] > 0).float(), (answers[:, 0] >= 0).float()
    missed = functional.binary_cross_entropy_with_logits(
        made[:, 0], is_head, counts, reduction="sum"
    )
    astray = ((made[:, 1:] - answers[:, 1:]).abs().sum(1) * is_head).sum()
    return (missed + astray) / (50 * count)


def patch(picture: Picture, box: Box, card_width: float) -> Picture:
    """The head of a spot. A narrow one has its foot, turned round, beside its head."""
    scale, margin, is_narrow = (
        NAMER_CARD / card_width,
        MARGIN * card_width,
        box[2] < NARROW * card_width,
    )
    left, top, wide, high = (
        box[0] - margin,
        box[1] - margin,
        box[2] + 2 * margin,
        box[3] + 2 * margin,
    )
    shown = min(high / (1 + is_narrow), NAMER_HEIGHT / scale)
    width, height = round(wide * scale), round(shown * scale)
    size = math.ceil(width * (1 + is_narrow) / 8) * 8, math.ceil(height / 8) * 8
    canvas = Image.new("RGB", size, (128, 128, 128))
    canvas.paste(_part(picture, (left, top, wide, shown), width, height))
    if is_narrow:
        foot = _part(picture, (left, top + high - shown, wide, shown), width, height)
        canvas.paste(ImageOps.flip(ImageOps.mirror(foot)), (width, 0))
    return canvas


def naming(shot: Screenshot, picture: Picture, rng: Random) -> Iterator[Example]:
    """Each spot is a little out, as the finder's are. A few more lie elsewhere, as no card."""
    unit, spots = shot.card_width, [*shot.spots]
    for (_, _, w, h), _ in rng.choices(spots, k=4):
        x, y = rng.uniform(0, picture.width - w), rng.uniform(0, picture.height - h)
        if not any(-w < x - box[0] < box[2] and -h < y - box[1] < box[3] for box, _ in spots):
            spots.append(((x, y, w, h), 0))
    for (left, top, w, h), card in spots:
        if card and min(w, h) > 0.9 * unit and rng.random() < 0.45:  # whole ones are easy, and slow
            continue
        error = unit * rng.choice([0.008, 0.015, 0.015, 0.028])
        x, y, wider, higher = (rng.triangular(-2, 2) * error for _ in range(4))
        seen_width = unit * rng.triangular(0.93, 1.07)
        w = min(max(w + wider, 0.1 * unit), seen_width * 96 / NAMER_CARD * 0.96)
        box = left + x, top + y, w, max(h + higher, 0.1 * unit)
        yield (
            patch(picture, box, seen_width),
            torch.tensor([rank(card), suit(card) if card else -1]),
        )


def naming_loss(layers: list[Layer], batch: Batch) -> Tensor:
    """The first 14 outputs are for no card and the ranks, and the next four for the suits."""
    pictures, answers = batch
    made = run(layers, pictures, pools=True).flatten(1)
    ranks = functional.cross_entropy(made[:, :14], answers[:, 0])
    suits = functional.cross_entropy(
        made[:, 14:18], answers[:, 1], ignore_index=-1, reduction="sum"
    )
    return ranks + suits / len(made)


def batches(lesson: Lesson, shots: list[Screenshot], size: int, rng: Random) -> Iterator[Batch]:
    """Without end. The pictures of a batch are of one size, and from many decks."""
    waiting: dict[tuple[int, int], list[Example]] = defaultdict(list)
    while True:
        for shot in rng.sample(shots, min(300, len(shots))):
            for example in lesson(shot, Image.open(io.BytesIO(shot.file)), rng):
                waiting[example[0].size].append(example)
        ready = []
        for examples in waiting.values():
            rng.shuffle(examples)
            while len(examples) >= size:
                ready.append([examples.pop() for _ in range(size)])
        for batch in rng.sample(ready, len(ready)):
            pictures, answers = zip(*batch)
            yield torch.from_numpy(np.stack(pictures)), torch.stack(answers)
