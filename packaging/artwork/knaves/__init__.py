"""The eight people of Schiller's Wilhelm Tell, from the waist up."""

from . import furst, geszler, harras, kuoni, reding, rudenz, stussi, tell

KNAVES = {
    "ZO": ("Rudenz Ulrich", rudenz.draw),
    "TO": ("Stüssi vadász", stussi.draw),
    "PO": ("Geszler Hermann", geszler.draw),
    "MO": ("Tell Vilmos", tell.draw),
    "ZU": ("Fürst Walter", furst.draw),
    "TU": ("Reding Itel", reding.draw),
    "PU": ("Kuoni pásztor", kuoni.draw),
    "MU": ("Harras Rudolf", harras.draw),
}
