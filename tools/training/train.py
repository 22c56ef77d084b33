"""Trains one of the two networks on drawn cells, and writes its weights into the package.

The network for print learns from `drawing`: digits in free fonts, pencil marks, lines and clutter,
with blur, noise and JPEG damage. The one for handwriting learns from `writing`. No photo of a
puzzle is trained on. On Debian, from the project's root:

    sudo apt-get install fonts-{b612,cabin,cantarell,cmu,comfortaa,comic-neue,crosextra-caladea}
    sudo apt-get install fonts-{crosextra-carlito,dejavu,firacode,freefont-ttf,humor-sans,inter}
    sudo apt-get install fonts-{karla,lato,league-spartan,liberation,linuxlibertine,open-sans}
    sudo apt-get install fonts-{oxygen,paratype,quicksand,roboto-slab,roboto-unhinted,sil-andika}
    sudo apt-get install fonts-{sil-charis,urw-base35,vollkorn}
    sudo apt-get install fonts-{breip,bwht,dancingscript,dkg-handwriting,kiloji,kristi,rufscript}
    sudo apt-get install fonts-{seto,sjfonts,tomsontalks,yusei-magic}
    .venv/bin/pip install torch mlxtend
    .venv/bin/python -m tools.training.train print
    .venv/bin/python -m tools.training.train handwriting

Each takes about a quarter of an hour on two cores, and is seeded. It draws from every font in
/usr/share/fonts, so other fonts give slightly other weights.
"""

import math
from argparse import ArgumentParser
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ninefold.core.grid import BLANK
from ninefold.pictures.network import HANDWRITING, OTHER, PRINT
from tools.training import drawing, hands, writing
from tools.training.glyphs import faces

FOLDER = Path(__file__).parents[2] / "app/ninefold/pictures"  # where the weights go
LOTS, LOT = 320, 1000  # cells are drawn in this many lots of this size; the last is held out
EPOCHS, BATCH = 7, 128  # how many passes are made over the cells, and the cells in one step
CLASSES = 11  # a blank, nine digits, and anything else
STRETCH = 8  # lengths are learnt this much larger, so that they weigh as much as the classes

cached_faces = cache(faces)  # loaded once, before the workers start


def draw_lot(name: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Some tiles, and their labels."""
    rng, draw = Random(seed), drawing.draw if name == PRINT else writing.draw
    tiles, labels = zip(
        *(draw(rng, cached_faces(name == HANDWRITING)) for _ in range(LOT)), strict=True
    )
    return np.array(tiles, np.float16), np.array(labels, np.float32)


def network(name: str) -> nn.Sequential:
    """The layers of `ninefold.pictures.network`, with *batch normalisation* to help them learn.

    That keeps each layer's outputs at a steady scale. Once trained, it is a fixed scale and shift.
    """
    layers: list[nn.Module] = []
    for inputs, outputs, pooled in ((1, 16, True), (16, 32, True), (32, 48, False), (48, 64, True)):
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)]
        layers += [nn.MaxPool2d(2), nn.ReLU()] if pooled else [nn.ReLU()]
    outputs = CLASSES + 3 + (name == HANDWRITING)  # the last says whether a digit is handwritten
    dense = [nn.Linear(64 * 4 * 4, 88), nn.ReLU(), nn.Linear(88, outputs)]
    return nn.Sequential(*layers, nn.Flatten(), *dense).to(memory_format=torch.channels_last)


def loss_of(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """The *loss*, which training makes small: how wrong the classes, places and heights are."""
    kinds = labels[:, 0].long()
    digits = (kinds != BLANK) & (kinds != OTHER)
    lengths, written = outputs[digits, CLASSES : CLASSES + 3], outputs[digits, CLASSES + 3 :]
    misplaced = functional.smooth_l1_loss(lengths, STRETCH * labels[digits, 1:4])
    loss = functional.cross_entropy(outputs[:, :CLASSES], kinds)
    if written.numel():
        loss += functional.binary_cross_entropy_with_logits(written, labels[digits, 4:])
    return loss + (0.1 if written.numel() else 0.6) * misplaced


def save(model: nn.Sequential, name: str) -> None:
    """Write the weights, laid out as numpy wants them, with each normalisation folded in."""
    layers = []
    # PyTorch orders weights by output, input, row and column. We want row, column, input, output.
    for layer, following in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, following)
            layers.append((fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias))
    hidden, last = model[-3], model[-1]
    layers.append((hidden.weight.view(-1, 64, 4, 4).permute(2, 3, 1, 0).flatten(0, 2), hidden.bias))
    in_cells = torch.ones(len(last.bias))
    in_cells[CLASSES : CLASSES + 3] = 1 / STRETCH
    layers.append((last.weight.T * in_cells, last.bias * in_cells))
    arrays = [array.detach().numpy().astype(np.float16) for layer in layers for array in layer]
    np.savez_compressed(FOLDER / f"{name}.npz", *arrays)


def main() -> None:
    """Draw, train and save."""
    parser = ArgumentParser(description="Train one of the networks that read a cell.")
    parser.add_argument("name", choices=[PRINT, HANDWRITING])
    name = parser.parse_args().name
    cached_faces(name == HANDWRITING)
    if name == HANDWRITING:  # likewise before the workers start
        hands.mnist()
        hands.font_digits()
    with Pool() as pool:
        lots = pool.map(partial(draw_lot, name), range(LOTS))
    tiles, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*lots, strict=True))
    torch.manual_seed(0)
    model, count = network(name), len(tiles) - LOT
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = EPOCHS * math.ceil(count / BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.004, steps, pct_start=0.15)
    for epoch in range(1, EPOCHS + 1):
        model.train()
        for batch in torch.randperm(count).split(BATCH):
            optimiser.zero_grad()
            loss_of(model(tiles[batch, None].float()), labels[batch]).backward()
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            guesses = model(tiles[count:, None].float())[:, :CLASSES].argmax(1)
        right = (guesses == labels[count:, 0]).float().mean()
        print(f"epoch {epoch}: {right:.1%} of the cells held out are right", flush=True)
        save(model, name)


if __name__ == "__main__":
    main()
