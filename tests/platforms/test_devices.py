"""Sound devices as PortAudio lists them on Windows and on a Mac, through a fake of sounddevice's interface."""

import sys
from types import SimpleNamespace

import pytest

from tablevoice.app import equipment
from tablevoice.app.settings import Engine, Settings
from tablevoice.devices import portaudio
from tablevoice.devices.preferences import choose
from tablevoice.problems import Problem

ARRAY, USB = "Microphone Array (Realtek(R) Audio)", "Microphone (USB Audio)"
# By host API: MME, which cuts names short, then DirectSound and WASAPI.
WINDOWS = (
    ["Microsoft Sound Mapper - Input", ARRAY[:31], USB, USB],
    ["Primary Sound Capture Driver", ARRAY, USB, USB],
    [USB, USB, ARRAY],
)


class PortAudioError(Exception):
    pass


@pytest.fixture
def plug_in(monkeypatch):
    def plug(*host_apis, error=None):
        named = [(api, name) for api, names in enumerate(host_apis) for name in names]
        facts = {"max_input_channels": 2, "max_output_channels": 0, "default_samplerate": 44100.0}
        entries = [{"index": index, "hostapi": api, "name": name, **facts} for index, (api, name) in enumerate(named)]

        def refuse(**_):
            raise error

        fake = SimpleNamespace(
            query_devices=lambda kind=None: entries[1] if kind else entries,
            default=SimpleNamespace(hostapi=0),
            PortAudioError=PortAudioError,
            InputStream=refuse,
        )
        monkeypatch.setattr(portaudio, "library", lambda: fake)

    return plug


def test_each_device_is_listed_once_under_its_whole_name(plug_in):
    plug_in(*WINDOWS)
    assert [(each.index, each.name) for each in portaudio.devices("input")] == [(1, ARRAY), (2, USB), (3, f"{USB} #2")]
    assert portaudio.find("input", None).name == ARRAY
    assert [portaudio.find("input", each).index for each in ("realtek", ARRAY[:31], "2", "10")] == [1, 1, 2, 10]


def test_a_device_is_remembered_though_its_number_changes(plug_in, caplog):
    plug_in(*WINDOWS)
    assert choose("input", "3") == f"{USB} #2"
    plug_in(["Headset", *WINDOWS[0]], *WINDOWS[1:])
    assert portaudio.find("input", choose("input", None)).index == 4
    plug_in(["Headset", USB])
    assert choose("input", None) is None and "not plugged in" in caplog.text


@pytest.mark.parametrize("asked", [("usb", "usb"), (USB, USB), ("2", "3")])
def test_two_microphones_of_one_make_open_as_two_even_after_another_is_plugged_in(plug_in, asked):
    plug_in(*WINDOWS)
    find = equipment._find_inputs(Settings(Engine(), microphones=asked), ("Maya", "Leo"))
    assert [device.index for device, _ in find()] == [2, 3]
    plug_in(["Headset", *WINDOWS[0]], *WINDOWS[1:])
    assert [device.index for device, _ in find()] == [3, 4]


def test_one_microphone_is_never_two_seats(plug_in):
    plug_in(*WINDOWS)
    with pytest.raises(Problem, match="No other microphone matches 'realtek'"):
        portaudio.find_each("input", ("realtek", "realtek"))


def test_the_privacy_switch_is_named_and_the_page_plays_on(plug_in, monkeypatch, caplog):
    host_error = 0, 1, "Undefined external error."
    plug_in(*WINDOWS, error=PortAudioError("Error opening InputStream: Unanticipated host error", -9999, host_error))
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(equipment, "choose", lambda *_: None)
    assert equipment._find_inputs(Settings(Engine(), page=True), ()) is None
    assert "Let desktop apps access your microphone" in caplog.text and "tapping the page" in caplog.text
