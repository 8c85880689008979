"""The table as Qt's accessibility interface gives it to a screen reader."""

from PySide6.QtGui import QAccessible

from alsos_qt.ui.shell.autoplay import click_card, wait_for_turn
from tests.positions import case
from tests.ui.seating import sit


def children(element):
    return [element.child(place) for place in range(element.childCount())]


def name(element):
    return element.text(QAccessible.Text.Name)


def lists(page):
    table = QAccessible.queryAccessibleInterface(page.table)
    found = (each for child in children(table) for each in children(child))
    return {name(each): children(each) for each in found if each.role() == QAccessible.Role.List}


def texts(page):
    return {title: list(map(name, items)) for title, items in lists(page).items()}


def test_the_hand_the_trick_and_the_talon_are_lists_of_what_can_be_seen(plain_window):
    found = texts(sit(plain_window, case("click-while-waiting")))
    assert found["The trick"] == ["Jenő: Leaf ace: 11 points"]
    assert len(found["Talon"]) == 3
    assert found["Talon"][1] == "Cards face down: 6"
    allowed = [text.split(":")[0] for text in found["Your cards"] if "not allowed now" not in text]
    assert (len(found["Your cards"]), allowed) == (12, ["Leaf ten", "Leaf over", "Leaf eight"])


def test_the_lists_follow_the_play_and_each_item_lies_where_its_card_does(plain_window):
    page = sit(plain_window, case("extra-clicks"))
    click_card(page, "MO")
    wait_for_turn(page)
    found = lists(page)
    assert found["The trick"] == []
    for item, sprite in zip(found["Your cards"], page.table.scene().hand, strict=True):
        assert name(item) == sprite.place.tip
        assert item.rect().contains(
            page.table.mapToGlobal(page.table.card_point(sprite.card)).toPoint()
        )
