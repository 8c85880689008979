import unicodedata
from pathlib import PurePath

import pytest

from alsos_qt.engine import PACK
from alsos_qt.ui.art.pack_names import cards_named


def named(names):
    return {path.as_posix(): card for path, card in cards_named(map(PurePath, names)).items()}


def whole_set(pattern, suits, ranks):
    """File names by card, for suits in the order zöld, tök, piros, makk and ranks from VII up."""
    suit = dict(zip("ZTPM", suits.split(), strict=True))
    rank = dict(zip("789XUOKA", ranks.split(), strict=True))
    return {pattern.format(suit=suit[card[0]], rank=rank[card[1]]): card for card in PACK}


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("MU", "MU"),
        ("mu", "MU"),
        ("z7", "Z7"),
        ("makk-also", "MU"),
        ("Makk_Alsó", "MU"),
        (unicodedata.normalize("NFD", "Zöld felső"), "ZO"),
        ("TÖK ÁSZ", "TA"),
        ("piros10", "PX"),
        ("piros VII", "P7"),
        ("tok_kilences", "T9"),
        ("king_of_acorns", "MK"),
        ("UEichel", "MU"),
        ("10Gras", "ZX"),
        (unicodedata.normalize("NFD", "Ž7"), "M7"),
        ("makk 7 (1)", "M7"),
        ("hátlap", "back"),
        ("card_back", "back"),
        ("Rueckseite", "back"),
        ("rub", "back"),
        ("makk", None),
        ("makk 11", None),
        ("Thumbs", None),
        ("IMG_0007", None),
    ],
)
def test_a_picture_is_known_by_its_usual_names(name, card):
    assert named([f"{name}.png"]).get(f"{name}.png") == card


@pytest.mark.parametrize(
    ("pattern", "suits", "ranks"),
    [
        ("{suit}{rank}.png", "Z T P M", "7 8 9 X U O K A"),
        ("{suit}_{rank}.png", "zold tok piros makk", "7 8 9 10 2 3 4 11"),
        ("{suit}{rank}.png", "l k s z", "7 8 9 10 11 12 13 14"),
        ("{suit}{rank}.png", "l k c z", "7 8 9 10 J Q K A"),
        ("{suit}{rank}.png", "l k s z", "7 8 9 10 s v k e"),
        ("{rank}{suit}.png", "l k s z", "7 8 9 10 s v k e"),
        ("{suit}{rank}.png", "z k č ž", "7 8 9 10 s f k a"),
        ("{suit}-{rank}.png", "zelene kule srdce zaludy", "07 08 09 10 spodek svrsek kral eso"),
        (
            "{suit}_{rank}.png",
            "zel kul cer zal",
            "sedma osma devitka desitka spodek filek kral eso",
        ),
        ("{rank}{suit}.jpg", "Gras Schellen Herz Eichel", "7 8 9 10 U O K A"),
        ("{suit}_{rank}.png", "Grün Schelle Rot Eichel", "7 8 9 Zehner Unter Ober Koenig Daus"),
        ("{suit}{rank}.png", "G S H E", "7 8 9 X U O K S"),
        ("{suit}{rank}.png", "L B H A", "7 8 9 10 U O K A"),
        ("tell-{suit}-{rank}.svg", "leaf bell heart acorn", "7 8 nine ten unter ober king ace"),
        ("{suit}/{rank}.jpg", "Leaves Bells Hearts Acorns", "7 8 9 10 under over king ace"),
        ("{suit}/{suit} {rank}.jpg", "Zöld Tök Piros Makk", "VII VIII IX X alsó felső király ász"),
    ],
)
def test_a_set_is_read_by_the_scheme_that_fits_all_of_it(pattern, suits, ranks):
    files = whole_set(pattern, suits, ranks)
    assert named([*files, "table.jpg", "Eichel.jpg"]) == files


def test_a_few_czech_neighbours_are_enough_to_make_z_the_acorns():
    assert named(["z7.png", "z8.png", "l7.png"]) == {"z7.png": "M7", "z8.png": "M8", "l7.png": "Z7"}


def test_a_letter_that_could_be_either_suit_is_not_guessed():
    files = whole_set("{suit}{rank}.png", "z k c e", "7 8 9 10 u o k a")
    assert named(files) == {name: card for name, card in files.items() if card[0] in "TP"}


def test_the_plainest_name_comes_first():
    assert next(iter(named(["MU copy.png", "Makk/also.png", "MU.png"]))) == "MU.png"
