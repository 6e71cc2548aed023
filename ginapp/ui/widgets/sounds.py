"""The table's sounds, played through miniaudio. With no audio device, the game is silent.

Qt Multimedia starts a sound a little sooner, but takes more memory and disk, and needs libva.
"""

import sys
from array import array
from collections.abc import Generator
from contextlib import suppress
from enum import Enum
from importlib import import_module
from importlib.resources import files
from threading import Event, Lock, Thread

_PERIOD = 40  # ms that a device asks for at a time; the wait for Python's lock must fit in it
_PERIODS = 3  # that a device holds
_MOST_AT_ONCE = 8
_PATIENCE = 5  # seconds, after which a device that stopped asking is closed

_opening = Lock()  # miniaudio can't open or close two devices at once


class Cue(Enum):
    DEAL = "deal"
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    LAY_OFF = "lay_off"
    WIN = "win"


def load_audio() -> None:
    """Import miniaudio without its optional NumPy, which would cost about 15 MB."""
    hidden = sys.modules.setdefault("numpy", None) is None  # type: ignore[arg-type]
    try:
        import_module("miniaudio")
    finally:
        if hidden:
            del sys.modules["numpy"]


def _stream(samples: "array[int]", ended: Event) -> Generator["array[int]", int, None]:
    """Feed an audio device the number of samples that it asks for each time, then set `ended`."""
    start, count = 0, (yield samples[:0])
    while start < len(samples):
        start, count = start + count, (yield samples[start : start + count])
    ended.set()


def _play(cue: Cue, gain: float) -> None:
    """Play one sound to its end, on whichever device is the system's default now."""
    import miniaudio
    from miniaudio import Backend

    sound = miniaudio.wav_read_s16(
        (files("ginapp.resources") / "sounds" / f"{cue.value}.wav").read_bytes()
    )
    # Closing a device drops what it still holds, so let that be silence.
    samples = sound.samples + array("h", [0]) * (sound.sample_rate * _PERIOD * _PERIODS // 500)
    ended = Event()
    next(stream := _stream(samples, ended))
    with suppress(miniaudio.MiniaudioError):
        with _opening:
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=sound.sample_rate,
                buffersize_msec=_PERIOD,
                callback_periods=_PERIODS,
                backends=[Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO],
                app_name="Gin Rummy",
            )
        try:
            device.set_master_volume(gain)
            device.start(stream)
            ended.wait(_PATIENCE)
        finally:
            with _opening:
                device.close()


class Sounds:
    """Plays the game's sound effects.

    Each sound opens the device anew, in a thread of its own, and the system mixes them.
    """

    def __init__(self) -> None:
        self.volume = 0.0  # up to 1
        self._playing: list[Thread] = []

    def prepare(self) -> None:
        """Load the audio library ahead of the first sound, unless sound is off."""
        if self.volume:
            load_audio()

    def play(self, cue: Cue) -> None:
        self.prepare()
        self._playing = [thread for thread in self._playing if thread.is_alive()]
        if self.volume and len(self._playing) < _MOST_AT_ONCE:
            gain = self.volume**2  # the ear is not linear
            self._playing.append(thread := Thread(target=_play, args=(cue, gain)))
            thread.start()
