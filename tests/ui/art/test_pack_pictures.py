import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter, QPainter

from alsos_qt.paths import resource
from alsos_qt.ui.art.pack_pictures import TALLEST, card_picture

pytestmark = pytest.mark.usefixtures("qapp")


def picture(size, ground, *patches):
    image = QImage(QSize(*size), QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        for colour, place in patches:
            painter.fillRect(QRect(*place), QColor(colour))
    return image


def made(tmp_path, image, kind="png"):
    assert image.save(str(tmp_path / f"card.{kind}"))
    return card_picture(tmp_path / f"card.{kind}")


def red_share(card):
    """Of the width and of the height, through the middle."""
    across = [card.pixelColor(x, card.height() // 2) for x in range(card.width())]
    down = [card.pixelColor(card.width() // 2, y) for y in range(card.height())]
    return [sum(c.red() - c.green() > 128 for c in line) / len(line) for line in (across, down)]


CARD = ("red", (300, 100, 250, 400))
DIRT = [("black", (0, 0, 8, 1170)), ("black", (0, 1160, 830, 10)), ("black", (700, 900, 4, 4))]
MARGINS = {
    "white": ((1200, 600), "white", CARD),
    "transparent": ((900, 900), "transparent", CARD),
    "a dark cloth": ((900, 1200), "#203020", CARD),
    "in the shape of a card": ((625, 1000), "white", CARD),
    "a scanner's bed": ((830, 1170), "#e8eaee", *DIRT, CARD),
    "a scanner's corner": ((830, 1170), "#e8eaee", ("red", (0, 0, 250, 400))),
    "sideways": ((1200, 900), "white", ("red", (300, 100, 400, 250))),
}


@pytest.mark.parametrize("scene", MARGINS.values(), ids=MARGINS)
def test_margins_are_trimmed(tmp_path, scene):
    card = made(tmp_path, picture(*scene), "png" if "transparent" in scene else "jpg")
    assert card.width() / card.height() == pytest.approx(5 / 8, abs=0.01)
    assert min(red_share(card)) > 0.92


@pytest.mark.parametrize("printed", [(25, 40, 200, 320), (75, 150, 100, 100)])
def test_a_card_keeps_its_own_border_and_the_room_around_a_lone_sign(tmp_path, printed):
    card = made(tmp_path, picture((250, 400), "white", ("red", printed)))
    assert red_share(card) == [printed[2] / 250, printed[3] / 400]


def test_a_picture_of_another_shape_is_not_squeezed(tmp_path):
    card = made(tmp_path, picture((300, 300), "red"))
    assert red_share(card) == pytest.approx([1, 5 / 8], abs=0.01)


def test_a_photograph_is_reduced_and_stood_as_the_camera_says(tmp_path):
    writer = QImageWriter(str(tmp_path / "photo.jpg"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate270)
    assert writer.write(picture((4800, 3000), "red", ("blue", (0, 0, 2400, 3000))))
    card = card_picture(tmp_path / "photo.jpg")
    assert card.height() == TALLEST
    assert card.pixelColor(300, 100).red() > 200 < card.pixelColor(300, 860).blue()


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp", "webp", "svg"])
def test_a_file_that_is_cut_short_is_no_picture(tmp_path, kind):
    path, drawing = tmp_path / f"whole.{kind}", resource("cards", "tell", "MK.svg")
    if kind == "svg":
        path = drawing
    else:
        assert card_picture(drawing).save(str(path))
    assert card_picture(path)
    data = path.read_bytes()
    for length in (0, 100, len(data) // 2, len(data) * 9 // 10):
        (tmp_path / "cut").write_bytes(data[:length])
        assert card_picture(tmp_path / "cut") is None


def test_what_a_phone_adds_after_a_photograph_does_no_harm(tmp_path):
    plain = made(tmp_path, picture(*MARGINS["white"]), "jpg")
    with (tmp_path / "card.jpg").open("ab") as file:
        file.write(b"ftypmp42" * 1000)
    assert card_picture(tmp_path / "card.jpg") == plain


@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (1, 3000)])
def test_a_picture_of_next_to_nothing_is_still_a_card(tmp_path, size):
    assert not made(tmp_path, picture(size, "red")).isNull()
