"""Synthesises the sounds in audio/: uv run python -m tools.make_sounds

Each lasts about a second, which is the time that a script allows it.
"""

from pathlib import Path

import numpy as np
import soundfile

from tablevoice.sound import VOICE_RATE
from tools.instruments import (
    BELL,
    BRASS,
    REED,
    arrange,
    curve,
    drum,
    glide,
    noise,
    note,
    random,
    resonate,
    scatter,
    sweep,
    swell,
    thud,
    tone,
    wobble,
)

AUDIO = Path(__file__).parent.parent / "audio"
Sounds = dict[str, np.ndarray]


def tune(peak: float, gap: float, ring: float, *hertz: float) -> np.ndarray:
    return arrange(peak, *((gap * number, note(each, 4 * ring, ring, BELL)) for number, each in enumerate(hertz)))


def signals() -> Sounds:
    """These play while people speak, so they are brief, and above the strongest part of a voice."""
    return {
        "tick": arrange(0.35, (0, note(5600, 0.03, 0.008)), (0, note(7100, 0.03, 0.006))),
        "heard": arrange(0.2, (0, note(1568, 0.06, 0.03)), (0.05, note(2093, 0.08, 0.03))),
        "listening": arrange(0.12, (0, note(2637, 0.07, 0.025))),
        "missed": arrange(0.2, (0, note(1760, 0.08, 0.05)), (0.1, glide(0.16, 1320, 1180))),
        "time_up": arrange(0.7, *((start, note(hertz, 0.5, 0.18, BELL)) for start, hertz in ((0, 880), (0.16, 587)))),
        "pause": np.zeros(round(0.8 * VOICE_RATE)),
    }


def table() -> Sounds:
    beats = ((0, 130), (0.2, 175), (0.3, 175), (0.45, 130), (0.65, 110))
    rising = ((0, 392), (0.12, 523), (0.24, 659))
    bounces = ((0.5 * (1 - 0.72**n), 0.85**n * note(random.uniform(900, 1500), 0.04, 0.006, BRASS)) for n in range(8))
    return {
        "drums": arrange(0.9, *((start, drum(hertz)) for start, hertz in beats)),
        "gems": tune(0.4, 0.07, 0.1, 1568, 2093, 1760, 2637, 3136),
        "fanfare": arrange(
            0.7,
            *((start, note(hertz, 0.14, 0.3, BRASS)) for start, hertz in rising),
            *((0.38, note(hertz, 0.75, 0.45, BRASS)) for hertz in (523, 659, 784)),
        ),
        "dice": arrange(0.5, *bounces),
        "coin": arrange(0.3, (0, note(3520, 0.45, 0.14)), (0, note(3537, 0.45, 0.14)), (0.32, note(2800, 0.15, 0.03))),
        "applause": swell(scatter(1.3, 110, lambda: thud(0.04, random.uniform(900, 2200))), 0.6, 0.3, 1, 1, 0.6, 0),
        "heartbeat": arrange(0.8, *((start, resonate(drum(62), 110, octaves=0.8)) for start in (0, 0.2, 0.62, 0.82))),
    }


def creatures() -> Sounds:
    growl = tone(curve(1.1, 70, 125, 115, 85, 55) * (1 + 0.08 * noise(1.1, 30)), REED) + 0.5 * noise(1.1, 700, 1.2)
    wings = tone(curve(1.1, 330, 420, 350, 450, 380) * wobble(1.1, 11, 0.025), REED[:9])
    rattle = resonate(tone(curve(0.6, 28, 38, 32), (1,) * 50), 350, 900) * curve(0.6, 0, 1, 1, 0)
    hoots = (glide(0.11, 600 + 70 * n, 950 + 110 * n, 750 + 70 * n, harmonics=BRASS[:3]) for n in range(7))
    return {
        "roar": swell(resonate(growl, 300, 650, 1100) * wobble(1.1, 26, 0.5), 0.8, 0, 1, 0.9, 0.5, 0),
        "buzz": swell(wings, 0.35, 0, 0.6, 1, 0.4, 0.9, 0),
        "hiss": swell(noise(1, 6000, 0.35), 0.35, 0, 1, 0.8, 1, 0),
        "chatter": arrange(0.45, *((0.135 * n, hoot) for n, hoot in enumerate(hoots))),
        "screech": arrange(0.35, *((0.3 * n, glide(0.25, 2100, 3100, 2300, harmonics=BRASS[:3])) for n in range(3))),
        "chirp": arrange(0.3, *((start, glide(0.09, 2700, 4200, 3400)) for start in (0, 0.13, 0.42, 0.55, 0.68))),
        "stampede": swell(scatter(1, 34, lambda: drum(random.uniform(70, 150))), 0.85, 0.2, 0.7, 1, 0.7, 0),
        "snore": arrange(0.6, (0, rattle), (0.7, 0.8 * glide(0.5, 1300, 1000, 750))),
        "footsteps": arrange(0.6, *((0.27 * n, thud(0.14, 260 + 70 * (n % 2))) for n in range(4))),
    }


def weather() -> Sounds:
    def bubble() -> np.ndarray:
        hertz = random.uniform(350, 900)
        return glide(0.06, hertz, 1.3 * hertz, 2.1 * hertz)

    drops = scatter(1.2, 260, lambda: thud(0.012, random.uniform(2000, 6000)))
    rumble = noise(1.4, 170, 1) * np.abs(1 + 0.5 * noise(1.4, 7))
    crackles = scatter(1.1, 28, lambda: thud(0.01, 3000, 1))
    return {
        "splash": arrange(0.7, (0, thud(0.7, 1700, 1.2)), (0, 2 * bubble()), (0.2, scatter(0.6, 12, bubble))),
        "bubbles": arrange(0.4, (0, scatter(0.9, 14, bubble))),
        "rain": swell(arrange(1, (0, drops), (0, 0.07 * noise(1.2, 3500))), 0.5, 0, 1, 1, 1, 0),
        "thunder": swell(arrange(1, (0, thud(0.3, 1200, 1.4)), (0, rumble)), 0.85, 1, 1, 0.6, 0.3, 0),
        "wind": swell(sweep(1.3, 400, 850, 600, 1000, 450, octaves=0.08), 0.5, 0, 1, 0.7, 1, 0),
        "fire": swell(arrange(1, (0, crackles), (0, 0.08 * noise(1.1, 300, 1))), 0.6, 0, 1, 1, 1, 0),
        "rustle": swell(scatter(0.9, 70, lambda: thud(0.05, 4200)), 0.4, 0, 1, 0.2, 1, 0.3, 0),
    }


def things() -> Sounds:
    hinge = resonate(tone(curve(0.9, 35, 70, 55, 110, 150), (1,) * 60), 520, 1300, 2400, octaves=0.12)
    pieces = scatter(0.55, 16, lambda: note(random.uniform(500, 3200), 0.2, 0.03, BELL))
    rap = arrange(1, (0, note(190, 0.12, 0.02, BRASS)), (0, 0.4 * thud(0.04, 900)))
    partials = ((1, 1), (2, 0.6), (2.4, 0.4), (3, 0.25), (4.2, 0.15))
    spring = tone(curve(0.7, 150, 290, 330, 350) * wobble(0.7, 17, 0.16), BRASS)
    return {
        "creak": swell(hinge, 0.5, 0, 1, 0.6, 1, 0),
        "crash": arrange(0.85, (0, 2 * drum(80)), (0, thud(0.6, 900, 1.5)), (0.12, 1.2 * pieces)),
        "knock": arrange(0.75, *((0.22 * n, rap) for n in range(3))),
        "bell": arrange(0.5, *((0, level * note(660 * ratio, 1.2, 0.4 / ratio)) for ratio, level in partials)),
        "zap": arrange(0.45, *((0.17 * n, glide(0.15, 2800, 700, 180, harmonics=REED[:8])) for n in range(3))),
        "whoosh": swell(sweep(0.7, 300, 2200, 600, octaves=0.4), 0.6, 0, 0.3, 1, 0.3, 0),
        "boing": swell(spring, 0.5, 0, 1, 0.7, 0.45, 0.25, 0.1, 0),
        "horn": arrange(
            0.5, *((start, glide(long, 290, 311, 311, harmonics=REED[:9])) for start, long in ((0, 0.25), (0.3, 0.6)))
        ),
        "sparkle": tune(0.3, 0.06, 0.09, 2093, 2349, 2637, 3136, 3520, 4186, 3520, 4699, 5274),
        "lullaby": tune(0.35, 0.22, 0.14, 784, 659, 698, 587, 523),
    }


if __name__ == "__main__":
    for name, samples in (signals() | table() | creatures() | weather() | things()).items():
        soundfile.write(AUDIO / f"{name}.flac", samples, VOICE_RATE, "PCM_16")
