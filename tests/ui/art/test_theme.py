import pytest
from PySide6.QtWidgets import QApplication

from alsos_qt.ui.art import fonts, theme


@pytest.mark.parametrize("kind", ["QMenu", "QMenuBar", "QTipLabel", "QAbstractItemView"])
def test_widgets_for_which_windows_and_macos_have_fonts_of_their_own_use_the_bundled(qapp, kind):
    theme.apply_theme()
    assert QApplication.font(kind).families() == fonts.families(fonts.SANS)
