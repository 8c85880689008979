from PySide6.QtGui import QRawFont

from alsos_qt.paths import resource


def test_the_bundled_fonts_have_every_character_that_the_program_writes(qapp):
    fonts = [QRawFont(str(path), 14) for path in resource("fonts").glob("*.ttf")]
    files = [*resource("translations").glob("*.ts"), *resource("lessons").rglob("*.t*")]
    written = {each for path in files for each in path.read_text("utf-8") if each > "~"}
    assert "ő" in written
    assert {
        c for c in written if not any(font.supportsCharacter(ord(c)) for font in fonts)
    } == set()


def test_every_font_from_elsewhere_has_its_notice(qapp):
    notices = {path.stem: path.read_text("utf-8") for path in resource("licences").glob("*font*")}
    for path in resource("fonts").glob("*-*.ttf"):
        maker = QRawFont(str(path), 14).familyName().split()[0]
        (notice,) = (text for name, text in notices.items() if name.startswith(maker))
        assert "SIL Open Font License" in notice
