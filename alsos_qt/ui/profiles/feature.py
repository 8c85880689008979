"""Joins the profiles to the window."""

from functools import partial

from PySide6.QtCore import QTimer

from ..navigation import routes
from ..navigation.commands import Command, HomePlace, Menu
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.profiles import reconcile_profiles
from ..text import profiles as words
from .details import Details


class ProfilesFeature(Feature):
    def __init__(self, window: Host) -> None:
        super().__init__(window)
        window.router.serve(routes.Profiles, self._show)
        reconcile_profiles(window.prefs, window.store)
        self._details = Details.of(window.prefs)
        # A moment late, so that when the settings are saved it still knows what they were.
        self._catching_up = QTimer(self, singleShot=True, interval=0)
        self._catching_up.timeout.connect(self._catch_up)
        window.prefs.changed.connect(self._follow_setting)
        window.settings_saved.connect(self._follow_name)

    def commands(self) -> list[Command]:
        show = self.window.way_to(routes.Profiles())
        return [Command(Menu.OPTIONS, words.COMMAND(), show, home=HomePlace.CHIP, group=0)]

    def shutdown(self) -> None:
        self._catching_up.stop()
        reconcile_profiles(self.window.prefs, self.window.store)

    def _show(self, _: routes.Profiles) -> None:
        from .page import ProfilesPage

        reconcile_profiles(self.window.prefs, self.window.store)
        self.window.open_page(partial(ProfilesPage, self.window))

    def _follow_setting(self) -> None:
        self._catching_up.start()

    def _catch_up(self) -> None:
        if (details := Details.of(self.window.prefs)) != self._details:
            self._details = details
            reconcile_profiles(self.window.prefs, self.window.store)

    def _follow_name(self) -> None:
        if Details.of(self.window.prefs).name != self._details.name:
            from .renaming import follow_new_name

            follow_new_name(self.window, self._details)
