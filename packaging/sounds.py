"""Synthesises the game's sounds into resources/sounds. Run it after changing one.

python3 packaging/sounds.py
"""

import random
import struct
import wave
from math import cos, exp, pi, sin, tau
from pathlib import Path

from project import ROOT

RATE = 48_000
Samples = list[float]


def paper(seconds: float, start_hz: float, end_hz: float, seed: int = 0) -> Samples:
    """Noise through a gliding band-pass filter, with the hiss above it taken off."""
    noise, count = random.Random(seed), round(seconds * RATE)
    low = band = soft = softer = 0.0
    samples = []
    for n in range(count):
        step = 2 * sin(pi * start_hz * (end_hz / start_hz) ** (n / count) / RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - 0.7 * band)
        soft += 0.35 * (band - soft)
        softer += 0.35 * (soft - softer)
        samples.append(softer)
    return samples


def tone(seconds: float, start_hz: float, end_hz: float, harmonics: tuple[float, ...]) -> Samples:
    count, phase, samples = round(seconds * RATE), 0.0, []
    for n in range(count):
        samples.append(sum(level * sin(k * phase) for k, level in enumerate(harmonics, 1)))
        phase += tau * start_hz * (end_hz / start_hz) ** (n / count) / RATE
    return samples


def shaped(samples: Samples, attack: float, decay: float, peak: float) -> Samples:
    """It swells from silence and dies away to silence, so that neither end can click."""
    count = len(samples)

    def ease(part: float) -> float:
        return (1 - cos(pi * min(part, 1))) / 2

    samples = [
        sample * ease(n / RATE / attack) * exp(-n / RATE / decay) * ease((count - n) / count * 3)
        for n, sample in enumerate(samples)
    ]
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part has the second at which it starts."""
    total = [0.0] * max(round(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for n, sample in enumerate(part, round(start * RATE)):
            total[n] += sample
    return total


def pick_up() -> Samples:
    """A card slides off the felt."""
    return shaped(paper(0.085, 900, 2100), 0.008, 0.04, 0.2)


def land() -> Samples:
    """A pat of paper, with the table under it."""
    return mixed(
        (0, shaped(paper(0.08, 1300, 600, seed=1), 0.002, 0.014, 0.26)),
        (0, shaped(tone(0.11, 210, 130, (1, 0.3)), 0.003, 0.022, 0.24)),
    )


def jump() -> Samples:
    """A card is carried through the air, and lands deeper than a step does."""
    return mixed(
        (0, shaped(paper(0.09, 800, 1700, seed=3), 0.006, 0.06, 0.13)),
        (0.075, shaped(paper(0.08, 1000, 450, seed=4), 0.002, 0.016, 0.24)),
        (0.075, shaped(tone(0.15, 160, 95, (1, 0.45, 0.15)), 0.003, 0.034, 0.26)),
    )


def refuse() -> Samples:
    """Two muffled knocks, falling."""
    knocks = (shaped(tone(0.13, hz, hz, (1, 0.25, 0.08)), 0.004, 0.035, 0.22) for hz in (311, 247))
    return mixed(*zip((0, 0.1), knocks, strict=True))


def shuffle() -> Samples:
    """A riffle that quickens, then the pack is squared."""
    flicks = []
    for n in range(20):
        flick = paper(0.04, 1100 + 35 * n, 800 + 35 * n, seed=n)
        flicks.append((0.031 * n - 0.0005 * n * n, shaped(flick, 0.003, 0.009, 0.16 - 0.003 * n)))
    return mixed(*flicks, (0.48, [sample * 0.6 for sample in land()]))


def undo() -> Samples:
    """The slide, the other way, over a falling note."""
    return mixed(
        (0, shaped(paper(0.13, 1900, 600, seed=2), 0.008, 0.07, 0.15)),
        (0, shaped(tone(0.13, 520, 350, (1, 0.1)), 0.008, 0.05, 0.08)),
    )


def dead_end() -> Samples:
    """The bellows close, on two soft notes that fall a minor third."""
    notes = (shaped(tone(0.38, hz, hz, (1, 0.3, 0.1)), 0.012, 0.2, 0.105) for hz in (261.63, 220))
    return mixed(*zip((0, 0.19), notes, strict=True))


def win() -> Samples:
    """A major chord, rolled on an accordion: each note is two reeds, tuned a little apart."""
    reed, notes = (1, 0.42, 0.26, 0.1, 0.05), []
    for n, hz in enumerate((261.63, 329.63, 392.0, 523.25)):
        seconds = 1.4 - 0.11 * n
        true = tone(seconds, hz, hz, reed)
        sharp = [0.45 * sample for sample in tone(seconds, hz + 3, hz + 3, reed)]
        notes.append((0.11 * n, shaped(mixed((0, true), (0, sharp)), 0.016, 0.8, 0.15)))
    return mixed(*notes)


RECIPES = (pick_up, land, jump, refuse, shuffle, undo, dead_end, win)


def write(folder: Path) -> None:
    for recipe in RECIPES:
        samples = [round(sample * 32767) for sample in recipe()]
        with wave.open(str(folder / f"{recipe.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    write(ROOT / "resources" / "sounds")
