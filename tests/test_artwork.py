import subprocess
import sys
import wave
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from alsos_qt.paths import resource
from alsos_qt.ui.art.portraits import CHARACTERS, Mood

ROOT = Path(__file__).resolve().parents[1]
CODES = [suit + rank for suit in "ZTPM" for rank in "789XUOKA"]
PACKS = {"tell": [*CODES, "back"], "large": [*CODES, "back"], "index": CODES}
SOUNDS = ["deal", "play", "gather", "shuffle", "speak", "kontra", "win", "lose", "refuse"]
SOUNDS += ["figure", "landing", "match"]
STRIP = 70
ROOM = list(resource("room").iterdir())


def pixels(path, width=250, height=400):
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid(), path
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return np.array(image.constBits()).reshape(height, width, 4).astype(np.int16)


@cache
def card(pack, code, *size):
    return pixels(resource("cards", pack, f"{code}.svg"), *size)


def differing(one, other):
    """The share of pixels that are plainly not the same."""
    apart = np.abs(one - other) > 60
    return (apart[..., 0] | apart[..., 1] | apart[..., 2] | apart[..., 3]).mean()


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_is_complete_small_and_uses_only_what_qt_draws(pack):
    files = sorted(resource("cards", pack).iterdir())
    assert {file.name for file in files} == {f"{name}.svg" for name in PACKS[pack]}
    for file in files:
        svg = ElementTree.parse(file).getroot()
        assert svg.get("viewBox") == "0 0 250 400"
        tags = {element.tag.split("}")[1] for element in svg.iter()}
        assert tags <= {"svg", "defs", "g", "use", "path", "rect"}, file
        assert file.stat().st_size < 64_000, file


@pytest.mark.parametrize("pack", ["tell", "large"])
def test_cards_are_opaque_with_round_corners(pack):
    for name in PACKS[pack]:
        alpha = card(pack, name)[..., 3]
        assert not alpha[[2, 2, -3, -3], [2, -3, 2, -3]].any(), name
        assert (alpha[16:-16, 2:-2] == 255).all(), name


@pytest.mark.parametrize("pack", ["tell", "index"])
def test_cards_look_the_same_upside_down(pack):
    for name in PACKS[pack]:
        # Twice the size, because Qt rounds hairlines towards one corner.
        picture = pixels(resource("cards", pack, f"{name}.svg"), 500, 800)
        assert differing(picture[:400], picture[:399:-1, ::-1]) < 0.002, name


@pytest.mark.parametrize("pack", ["tell", "large"])
def test_no_two_cards_share_a_strip_in_a_small_fan(pack):
    strips = {code: card(pack, code, 80, 128)[:64, : STRIP * 80 // 250] for code in CODES}
    for one, other in combinations(CODES, 2):
        assert differing(strips[one], strips[other]) > 0.03, (one, other)


def test_the_index_keeps_to_its_corner_and_hides_the_numeral_beneath():
    for code in CODES:
        alpha = card("index", code)[:200, :, 3]
        assert not alpha[41:].any() and not alpha[:, 92:].any(), code
        assert (alpha[12:35, 14:64] == 255).all(), code


@pytest.mark.parametrize("suit", "ZTPM")
def test_the_felso_has_his_sign_high_and_the_also_has_it_low(suit):
    high, low = np.s_[46:88, 29:51], np.s_[142:184, 29:51]
    felso, also = card("tell", suit + "O"), card("tell", suit + "U")
    paper = also[high][0, 0]
    assert differing(also[high], paper) == 0
    assert differing(felso[high], paper) > 0.8
    assert differing(felso[high], also[low]) < 0.05


@pytest.mark.parametrize("suit", "ZTPM")
def test_each_number_has_a_ground_of_its_own_colour_in_the_strip(suit):
    ground = np.s_[174:226, 10:50, :3]
    colours = [np.median(card("tell", suit + rank)[ground], axis=(0, 1)) for rank in "789X"]
    for one, other in combinations(colours, 2):
        assert np.abs(one - other).max() > 45, colours


@pytest.mark.parametrize("rank", "789X")
def test_a_column_of_acorns_is_red_and_a_column_of_leaves_is_not(rank):
    def red(code):
        column = card("tell", code)[40:170, :STRIP]
        return (column[..., 0] - column[..., 1] > 100).mean()

    assert red("Z" + rank) == 0
    assert red("M" + rank) > 0.05


@pytest.mark.parametrize("suit", "ZTPM")
def test_a_king_keeps_his_crown_in_sight_below_the_index(suit):
    band = np.s_[41:53, 18:52]
    assert differing(card("tell", suit + "K")[band], card("tell", "ZK")[band]) < 0.1
    assert differing(card("tell", suit + "K")[band], card("tell", suit + "O")[band]) > 0.5


def test_large_print_uses_the_lower_half_of_the_strip():
    for code in CODES:
        lower = card("large", code)[200:380, 6:STRIP]
        assert differing(lower, lower[-1, -1]) > 0.05, code


def test_a_fan_cuts_no_large_print_lettering():
    for code in CODES:
        picture = card("large", code)
        paper = picture[10, 125]
        assert differing(picture[4:-4, STRIP + 2 : STRIP + 10], paper) == 0, code
        assert differing(picture[4:94, STRIP:170], paper) == 0, code


def test_large_print_suits_differ_in_lightness():
    greys = [
        np.median(card("large", suit + "7")[120:146, 28:48, :3] @ [0.299, 0.587, 0.114])
        for suit in "TZPM"
    ]
    assert all(lighter - darker > 20 for lighter, darker in pairwise(greys)), greys


def test_a_large_print_also_is_less_like_the_ace_than_the_king_is():
    # Blurred, as weak eyes see it: one cell for each ten units of the strip's head.
    ace, king, also = (
        card("large", code)[10:100, 10:70, 0].reshape(9, 10, 6, 10).mean(axis=(1, 3)).ravel()
        for code in ("MA", "MK", "MU")
    )
    assert np.corrcoef(ace, also)[0, 1] < np.corrcoef(ace, king)[0, 1]


@cache
def portrait(face, mood):
    return pixels(resource("portraits", f"{face}-{mood}.svg"), 100, 120)


@pytest.mark.parametrize("face", CHARACTERS)
def test_a_portrait_is_small_stands_on_its_lower_edge_and_has_four_expressions(face):
    for mood in Mood:
        file = resource("portraits", f"{face}-{mood}.svg")
        svg = ElementTree.parse(file).getroot()
        assert svg.get("viewBox") == "0 0 200 240"
        assert {element.tag.split("}")[1] for element in svg.iter()} == {"svg", "g", "path"}
        assert file.stat().st_size < 40_000, mood
        alpha = portrait(face, mood)[..., 3]
        assert not alpha[0].any() and not alpha[:, [0, -1]].any(), mood
        assert (alpha[-1, 25:75] == 255).all(), mood
    features = np.s_[40:80, 30:70]
    for one, other in combinations(Mood, 2):
        apart = differing(portrait(face, one)[features], portrait(face, other)[features])
        assert apart > 0.15, (one, other)


def test_no_two_people_look_alike():
    for one, other in combinations(CHARACTERS, 2):
        assert differing(portrait(one, Mood.CALM), portrait(other, Mood.CALM)) > 0.25, (one, other)


def test_icons_are_square_and_distinct_at_sixteen_pixels():
    paths = [resource("icons", f"suit-{suit}.svg") for suit in "ZTPM"]
    paths.append(resource("icons", "alsos.svg"))
    for path in paths:
        box = QSvgRenderer(str(path)).viewBox()
        assert box.width() == box.height()
    for one, other in combinations(paths, 2):
        assert differing(pixels(one, 16, 16), pixels(other, 16, 16)) > 0.25, (one, other)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_quiet_and_starts_and_ends_without_a_click(name):
    sound = samples(resource("sounds", f"{name}.wav"))
    assert 0.05 < len(sound) / 44100 <= 1.6
    assert -24 < 20 * np.log10(np.abs(sound).max()) < -10
    assert sound[0] == sound[-1] == 0


def test_the_shipped_files_are_what_the_generator_draws(tmp_path):
    command = [sys.executable, "-m", "artwork", str(tmp_path)]
    subprocess.run(command, cwd=ROOT / "packaging", check=True)
    made = sorted((tmp_path / "resources").rglob("*.*"))
    pack = sum(map(len, PACKS.values())) + 5 + len(SOUNDS) + 2 * 16 + 1
    assert len(made) == pack + len(ROOM) + len(CHARACTERS) * len(Mood)
    # Rounding differs a little between processors, so the bytes may not be the same.
    for file in made:
        shipped = resource(*file.relative_to(tmp_path / "resources").parts)
        if file.read_bytes() == shipped.read_bytes():
            continue
        if file.suffix == ".wav":
            assert np.abs(samples(file) - samples(shipped)).max() < 0.001, file
        elif file.suffix == ".jpg":
            images = [QImage(str(each)) for each in (file, shipped)]
            made_now, kept = (np.array(image.constBits()) for image in images)
            assert np.abs(made_now.astype(np.int16) - kept).mean() < 1, file
        elif file.suffix == ".ttf":
            assert file.stat().st_size == pytest.approx(shipped.stat().st_size, rel=0.01)
        else:
            assert differing(pixels(file), pixels(shipped)) < 0.002, file
