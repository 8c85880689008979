"""Imported before the engine, this puts invented rows at the head of its figures.

They fill the core's room, and no weights know them. The engine's own rows that are off by default
make way, so that adding one changes nothing here.
"""

import ast
import sys
from importlib.machinery import PathFinder, SourceFileLoader

ROOM = 20
ROWS = """
PAIR = "pair", Row(Capture(NamedCards("ZK TK")), Terms(1, LATE), Terms(1, EITHER), extra=True)
HEAP = "heap", Row(ReachPoints(125, 100), Terms(1, LATE), Terms(1, EITHER), rung=9, extra=True)
LATEACE = "lateace", Row(
    WinTrick(NamedCards("PA"), 2), Terms(1, LATE), Terms(1, EITHER),
    Hold(NamedCards("PA")), extra=True,
)
SWEEP = "sweep", Row(AllTricks(), Terms(1, LATE), Terms(1, EITHER), extra=True)
EIGHT = "eight", Row(
    WinTrick(NamedCards("*8"), 3), Terms(1, EITHER), Terms(1, EITHER),
    Hold(NamedCards("*9 ZO"), kept=True), extra=True,
)
LASTTEN = "lastten", Row(WinTrick(NamedCards("TX")), Terms(1, EITHER), Terms(1, EITHER), extra=True)
NOTHING = "nothing", Row(NoTrick(), Terms(1, LATE), Terms(1, EITHER), extra=True)
AGAIN = "again", Row(
    WinGame(), Terms(1, EITHER), Terms(1, EITHER), Hold(NamedCards("*9")), extra=True
)
TOTAL = "total", Row(ReachPoints(150, 130, True), Terms(1, EITHER), Terms(1, EITHER), extra=True)
ODDS = "odds", Row(Capture(NamedCards("*X P7 P8")), Terms(1, EITHER), Terms(1, EITHER), extra=True)
"""
INVENTED = []


def is_off(row):
    return "extra=True" in ast.unparse(row)


class Loader(SourceFileLoader):
    def get_code(self, fullname):
        module = ast.parse(self.get_source(fullname))
        (figure,) = (node for node in module.body if getattr(node, "name", "") == "Figure")
        figure.body = [node for node in figure.body if not is_off(node)]
        places = [i for i, node in enumerate(figure.body) if isinstance(node, ast.Assign)]
        rows = ast.parse(ROWS).body[: ROOM - len(places) + 2]  # the game and betli take no room
        INVENTED.extend(row.targets[0].id.lower() for row in rows)
        figure.body[places[1] : places[1]] = rows
        return compile(module, self.path, "exec")


class Finder:
    def find_spec(self, name, path, target=None):
        if name != "alsos_qt.engine.figures":
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, Finder())
