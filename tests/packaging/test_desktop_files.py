import configparser
import gzip
from xml.etree import ElementTree

import pytest
from installers import project
from PIL import Image

from alsos_qt import __version__
from alsos_qt.paths import resource


@pytest.fixture(scope="module")
def drawn(tmp_path_factory, qapp):
    from installers import icons

    folder = tmp_path_factory.mktemp("icons")
    icons.draw(resource("icons", "alsos.svg"), folder)
    return folder


@pytest.fixture(scope="module")
def share(tmp_path_factory, drawn):
    from installers import deb

    folder = tmp_path_factory.mktemp("share")
    deb.add_desktop_files(folder, drawn, resource())
    return folder


def test_the_windows_icon_has_a_picture_for_each_size_that_explorer_shows(drawn):
    with Image.open(drawn / "alsos.ico") as icon:
        for size in (16, 32, 48, 256):
            picture = icon.ico.getimage((size, size))
            assert picture.size == (size, size)
            assert picture.getpixel((size // 2, size // 2))[3] == 255


def test_a_missing_icon_fails_the_build(tmp_path):
    from installers import icons

    with pytest.raises(project.BuildError, match="missing"):
        icons.draw(tmp_path / "none.svg", tmp_path)


def test_the_desktop_entry_the_file_type_and_the_store_page_agree(share):
    desktop = configparser.ConfigParser(interpolation=None)
    page = ElementTree.parse(share / f"metainfo/{project.APP_ID}.metainfo.xml")
    desktop.read(share / "applications" / page.findtext("launchable"), "utf-8")
    entry = desktop["Desktop Entry"]
    (kind,) = ElementTree.parse(share / "mime/packages/alsos.xml").getroot()

    assert entry["Exec"] == "alsos --from-desktop %f"  # no terminal would show a refusal
    assert entry["MimeType"] == f"{project.MIME_TYPE};"
    assert kind.get("type") == page.findtext("provides/mediatype") == project.MIME_TYPE
    assert kind.find("{*}glob").get("pattern") == "*.alsos"
    assert (share / f"icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    assert page.find("releases/release").get("version") == __version__
    changelog = gzip.decompress((share / "doc/alsos/changelog.gz").read_bytes())
    assert changelog.startswith(f"alsos ({__version__})".encode())
