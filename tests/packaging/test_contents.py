import pytest
from installers.contents import is_wanted

WHEEL = "/venv/site-packages/file"


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        r"PySide6\plugins\platforms\qwindows.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/platforms/libqoffscreen.so",
        r"PySide6\plugins\imageformats\qwebp.dll",
        r"PySide6\translations\qtbase_hu.qm",
        "PySide6/Qt/lib/libQt6Multimedia.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg",
        r"alsos_qt\resources\translations\hu.qm",
        "VCRUNTIME140.dll",
    ],
)
def test_what_the_game_needs_is_kept(name):
    assert is_wanted(name, WHEEL)


@pytest.mark.parametrize(
    "name",
    [
        "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        r"PySide6\plugins\tls\qschannelbackend.dll",
        r"PySide6\avcodec-61.dll",
        r"PySide6\opengl32sw.dll",
        "PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick",
        "libQt6Pdf.so.6",
        "PySide6/Qt/translations/qtbase_zu.qm",
        "libcrypto-3-x64.dll",
    ],
)
def test_what_it_never_uses_is_left_out(name):
    assert not is_wanted(name, WHEEL)


@pytest.mark.parametrize("name", ["icuuc.dll", "icuuc78.dll", "ucrtbase.dll"])
def test_what_only_wine_needs_never_reaches_windows(name):
    assert not is_wanted(name, rf"C:\windows\system32\{name}")


@pytest.mark.parametrize(
    ("name", "borrowed"),
    [
        ("libxcb-cursor.so.0", True),
        ("libffi.so.8", True),
        ("libpython3.11.so.1.0", True),
        ("libstdc++.so.6", False),
        ("libfontconfig.so.1", False),
        ("libxcb.so.1", False),
    ],
)
def test_a_linux_program_borrows_only_what_a_desktop_may_lack(name, borrowed):
    assert is_wanted(name, f"/usr/lib/x86_64-linux-gnu/{name}") == borrowed
