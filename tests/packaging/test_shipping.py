"""What a bundle carries and declares, and the versions that the lowest self-test picks."""

import plistlib
import re
from configparser import ConfigParser
from importlib import import_module
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from tests.support.docs import ROOT

PACKAGING = ROOT / "packaging"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return import_module


def test_the_notices_hold_the_licences_that_no_wheel_brings(script, monkeypatch, tmp_path):
    notices = script("notices")
    monkeypatch.setattr(notices, "_packages", list)  # PyInstaller is not among the test tools
    text = " ".join(notices.third_party_notices(tmp_path).split())
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 3" in text
    assert "GNU GENERAL PUBLIC LICENSE Version 3" in text
    assert "The OpenSSL Project Authors" in text
    assert "Apache License Version 2.0" in text


def test_linux_opens_a_record_with_the_game():
    entry = ConfigParser(interpolation=None)
    entry.read(PACKAGING / "linux" / "org.ginapp.GinRummy.desktop")
    (kind,) = ElementTree.parse(PACKAGING / "linux" / "org.ginapp.GinRummy.mime.xml").getroot()
    about = ElementTree.parse(PACKAGING / "linux" / "org.ginapp.GinRummy.metainfo.xml")
    assert kind.find("{*}glob").get("pattern") == "*.gin"
    assert entry["Desktop Entry"]["MimeType"] == f"{kind.get('type')};"
    assert entry["Desktop Entry"]["Exec"] == "ginapp %f"
    assert about.findtext("provides/mediatype") == kind.get("type")


def test_a_mac_opens_a_record_with_the_game():
    plist = plistlib.loads((PACKAGING / "macos" / "Info.plist").read_bytes())
    (kind,), (document,) = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert kind["UTTypeTagSpecification"]["public.filename-extension"] == ["gin"]
    assert document["LSItemContentTypes"] == [kind["UTTypeIdentifier"]]


def test_the_lowest_pin_is_the_oldest_release_that_is_allowed(script):
    lowest_pin, wanted = script("lowest").lowest_pin, Requirement("PySide6>=6.8")
    assert lowest_pin(wanted, ["6.10.0", "6.9.1", "6.8.0", "6.7.3"]) == "PySide6==6.8.0"
    assert lowest_pin(wanted, ["6.10.0", "6.9.1"]) == "PySide6==6.9.1"
    with pytest.raises(SystemExit, match=re.escape("PySide6>=6.8")):
        lowest_pin(wanted, ["6.7.3"])
