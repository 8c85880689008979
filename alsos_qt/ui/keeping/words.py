"""How stored matches are described."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale

from alsos_qt.engine import Contract, Length
from alsos_qt.storage.outcomes import Outcome, Role

from ..language import language, translate
from ..words.cards import capital, contract_name
from ..words.people import level_name, preset_name, seat_names


def day_text(when: float) -> str:
    pattern = "yyyy. MM. dd." if language() == "hu" else "d MMM yyyy"
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when)), pattern)


def when_text(when: float) -> str:
    return f"{day_text(when)} {QDateTime.fromSecsSinceEpoch(int(when)).toString('HH:mm')}"


def count_text(count: int) -> str:
    return QLocale().toString(count)


def signed(value: float, decimals: int = 0) -> str:
    value = round(value, decimals)
    sign = "+" if value > 0 else "−" if value < 0 else ""
    return sign + QLocale().toString(abs(float(value)), "f", decimals)


def rules_text(preset: str, changed: bool) -> str:
    pattern = translate("Keeping", "{rules}, changed") if changed else "{rules}"
    return pattern.format(rules=preset_name(preset))


def players_text(count: int) -> str:
    return translate("Keeping", "{count} players").format(count=count)


def opponents_text(names: Sequence[str], levels: Sequence[str]) -> str:
    pairs = list(zip(seat_names(names), levels, strict=False))[1:]
    if len({level for _, level in pairs}) == 1:
        pairs = [(", ".join(name for name, _ in pairs), pairs[0][1])]
    return ", ".join(f"{name} ({level_name(level)})" if level else name for name, level in pairs)


def opposition_text(opposition: str) -> str:
    return " + ".join(map(level_name, opposition.split("+")))


def scores_text(scores: Sequence[int]) -> str:
    return " : ".join(map(str, scores))


def length_text(length: Length) -> str:
    if length.deals == 1:
        return translate("Keeping", "One deal")
    if length.deals:
        return translate("Keeping", "{count} deals").format(count=length.deals)
    if length.target:
        return translate("Keeping", "To {target}").format(target=length.target)
    return translate("Keeping", "No limit")


def contract_text(contract: str) -> str:
    return capital(contract_name(Contract(contract)))


def outcome_text(outcome: Outcome) -> str:
    return {
        Outcome.UNFINISHED: translate("Keeping", "Unfinished"),
        Outcome.WON: translate("Keeping", "Won"),
        Outcome.TIED: translate("Keeping", "Tied"),
        Outcome.LOST: translate("Keeping", "Lost"),
        Outcome.ABANDONED: translate("Keeping", "Abandoned"),
    }[outcome]


def role_text(role: Role) -> str:
    if role is Role.DECLARER:
        return translate("Keeping", "Declarer")
    return translate("Keeping", "Defender") if role is Role.DEFENDER else "–"


def aid_meaning() -> str:
    return translate("Keeping", "Help is undo, hints, open hands, or cards that you already knew.")


def balance_meaning() -> str:
    return translate(
        "Keeping", "The balance is your score minus an opponent's, summed over the opponents."
    )
