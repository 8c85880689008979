"""The sounds: shaped noise for card on baize, and a soft struck string for the rest."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
RATE = 44100


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _rustle(seed: int, seconds: float, pitch: float, attack: float, decay: float) -> Signal:
    """Noise in a band about an octave to each side of `pitch`."""
    t = _clock(seconds)
    # RandomState's stream is frozen, so the same seed gives the same file with any NumPy.
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(len(t)))
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2) / 1.2), len(t))
    shaped: Signal = noise * (1 - np.exp(-((t / attack) ** 2))) * np.exp(-t / decay)
    return shaped / float(np.abs(shaped).max())


def _knock(pitch: float, decay: float) -> Signal:
    t = _clock(decay * 7)
    modes = ((1, 1), (2.3, 0.5), (3.9, 0.25))
    ring = [a * np.sin(2 * np.pi * pitch * m * t) * np.exp(-t * m / decay) for m, a in modes]
    return np.asarray(np.sum(ring, axis=0) * (1 - np.exp(-t / 0.0008)))


def _string(note: int, decay: float) -> Signal:
    """A MIDI note on two strings tuned a hair apart, as on a cimbalom."""
    t = _clock(decay * 6)
    pitch = 440 * 2 ** ((note - 69) / 12)
    partials = [
        np.sin(2 * np.pi * pitch * k * tuning * t) * np.exp(-t * k**0.7 / decay) / k**1.8
        for k in range(1, 7)
        for tuning in (0.999, 1.001)
    ]
    return np.asarray(np.sum(partials, axis=0) * (1 - np.exp(-t / 0.003)) / 2)


def _mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is a start in seconds, a gain and a signal."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        first = round(start * RATE)
        total[first : first + len(signal)] += gain * signal
    return total


def _wav(signal: Signal, peak_db: float) -> bytes:
    fade = np.minimum(1, np.arange(len(signal))[::-1] / (0.015 * RATE))
    signal = (signal - signal.mean()) * fade * np.minimum(1, np.arange(len(signal)) / 20)
    samples = signal / np.abs(signal).max() * 10 ** (peak_db / 20) * 32767
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.round().astype("<i2").tobytes())
    return buffer.getvalue()


def sounds() -> dict[str, bytes]:
    riffle = [
        (
            0.42 * (i / 26) ** 0.85,
            0.4 + 0.5 * np.sin(np.pi * i / 26),
            _rustle(i, 0.04, 2300, 0.001, 0.007),
        )
        for i in range(26)
    ]
    square_up = [(0.47, 0.5, _rustle(30, 0.2, 1400, 0.05, 0.05)), (0.63, 0.5, _knock(190, 0.016))]
    slap = _mix((0, 1, _rustle(41, 0.12, 1500, 0.002, 0.016)), (0.003, 0.6, _knock(160, 0.018)))
    sweep = _mix(
        (0, 1, _rustle(42, 0.3, 1200, 0.11, 0.07)), (0.2, 0.3, _rustle(43, 0.08, 900, 0.002, 0.014))
    )
    rise = [(0.1 * i, 0.8 + 0.07 * i, _string(n, 0.2)) for i, n in enumerate((67, 71, 74, 79))]
    fall = [(0.17 * i, 1.0, _string(n, 0.17)) for i, n in enumerate((67, 63, 60))]
    # The knocks and the landing are timed to the moments that the table shows.
    knocks = _mix((0.12, 0.85, _knock(150, 0.034)), (0.32, 1, _knock(140, 0.04)))
    chord = [(0.05 * i, 1.0, _string(n, 0.13)) for i, n in enumerate((72, 76, 79, 84))]
    landing = [(0.26, 1.6, slap), *((0.3, 0.5, _string(n, 0.12)) for n in (60, 67, 76))]
    tune = (67, 72, 76, 79, 76, 79, 84)
    flourish = [(0.075 * i, 0.7 + 0.05 * i, _string(n, 0.18)) for i, n in enumerate(tune)]
    return {
        "deal": _wav(_rustle(40, 0.12, 2400, 0.018, 0.022), -20),
        "play": _wav(slap, -14),
        "gather": _wav(sweep, -20),
        "shuffle": _wav(_mix(*riffle, *square_up), -17),
        "speak": _wav(_string(74, 0.045), -22),
        "kontra": _wav(knocks, -11),
        "figure": _wav(_mix(*chord), -17),
        "landing": _wav(_mix(*landing), -12),
        "match": _wav(_mix(*flourish), -14),
        "win": _wav(_mix(*rise), -15),
        "lose": _wav(_mix(*fall), -19),
        "refuse": _wav(_mix((0, 1, _string(55, 0.03)), (0.09, 0.8, _string(53, 0.035))), -19),
    }
