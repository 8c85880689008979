import pytest

from alsos_qt.ui.text.people import seat_names


@pytest.mark.parametrize(
    ("chosen", "you", "expected"),
    [
        (["", "", ""], 0, ("You", "Ilonka", "Dezső")),
        (["", "", ""], 2, ("Ilonka", "Dezső", "You")),
        (["", ""], 1, ("Ilonka", "You")),
        (["", " Kis  Pál ", ""], 1, ("Dezső", "Kis Pál", "Ilonka")),
    ],
)
def test_the_usual_names_are_counted_from_your_seat(prefs, chosen, you, expected):
    assert seat_names(chosen, you) == expected
