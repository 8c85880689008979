"""Arms and legs, built on their three joints so that they keep their length and stay attached."""

from .curves import points, unit, write
from .dress import crease
from .figures import band
from .pen import Pen

Widths = tuple[float, float, float]


def bone(root: complex, end: complex, first: float, last: float) -> str:
    """One straight part: round at its root, swelling a little, and cut square at its end."""
    way = unit(end - root)
    side, belly, swell = way * 0.5j, root + (end - root) * 0.38, first * 0.72 + last * 0.36
    smooth = [belly - side * swell, root - side * first, root - way * first * 0.45]
    smooth += [root + side * first, belly + side * swell]
    return f"{write(smooth)} {write([end + side * last, end - side * last], corners=True)}"


def bent(joints: str, widths: Widths) -> str:
    """The outline of a limb from shoulder over elbow to wrist, or from hip to ankle."""
    (a, b, c), (top, middle, end) = points(joints), widths
    upper, lower = unit(b - a), unit(c - b)
    out = -1j if (lower / upper).imag > 0 else 1j
    first, second = upper * out, lower * out
    point = unit(first + second)
    biceps, calf = a + (b - a) * 0.45, b + (c - b) * 0.42
    full, slim = top * 0.36 + middle * 0.17, middle * 0.38 + end * 0.12
    crook = b - point * middle * 0.42 / max(abs(first + second) / 2, 0.55)
    back = [biceps - first * full, a - first * top / 2, a - upper * top * 0.42]
    back += [
        a + first * top / 2,
        biceps + first * full,
        b + point * middle * 0.56,
        calf + second * slim,
    ]
    wrist = [c + second * end / 2, c - second * end / 2]
    inner = b + (c - b) * 0.66 - second * (middle * 0.2 + end * 0.3)
    return f"{write(back)} {write(wrist, True)} {write([inner])} {write([crook], True)}"


def limb(pen: Pen, joints: str, widths: Widths, colour: str) -> None:
    """A bare limb, or one in hose."""
    pen.shape(bent(joints, widths), colour, widths[1] * 0.22, line=1.2 if widths[1] < 14 else 1.5)


def _stripes(root: complex, end: complex, first: float, last: float) -> str:
    way = unit(end - root)
    sides = [way * 1j * k for k in (-0.3, 0, 0.3)]
    middle = (root + end) / 2
    return " | ".join(
        write(
            [
                root + s * first * 0.8 - way * first * 0.4,
                middle + s * first,
                end + s * last + way * 6,
            ]
        )
        for s in sides
    )


def sleeve(pen: Pen, joints: str, widths: Widths, colour: str, stripe: str = "") -> None:
    """A clothed arm, with folds that spread from the crook of the elbow."""
    a, b, c = points(joints)
    upper, lower = unit(b - a), unit(c - b)
    inward, wide = unit(lower - upper), widths[1]
    bones = [(a, b, widths[0], wide), (b, c, wide, widths[2])]
    # In a sharp bend the forearm lies over the upper arm.
    sharply = (lower / upper).real < -0.5
    parts = [(bone(*one), [one]) for one in bones] if sharply else [(bent(joints, widths), bones)]
    for outline, covered in parts:
        pen.shape(outline, colour, wide * 0.23, line=1.6)
        if stripe:
            with pen.inside(outline):
                pen.cut(" | ".join(_stripes(*one) for one in covered), wide * 0.17, stripe)
    # A fold is given as steps along a bone from the elbow, and steps towards its inner side.
    folds = [(lower, "0.75,0.42 0.35,0.12 0.1,-0.24"), (lower, "1.1,0.3 0.8,0.02 0.6,-0.26")]
    if not sharply:
        folds += [(-upper, "0.45,0.4 0.22,0.1 -0.12,-0.1"), (-upper, "1.5,0.12 1,0 0.45,-0.2")]
    for way, steps in folds:
        side = way * (1j if (inward / way).imag > 0 else -1j)
        fold = write([b + (way * p.real + side * p.imag) * wide for p in points(steps)])
        if stripe or wide < 20:
            pen.cut(fold, 1.3)
        else:
            crease(pen, fold, colour)


def cuff(pen: Pen, joints: str, width: float, colour: str) -> None:
    """A turned-back cuff at the last joint."""
    *_, elbow, wrist = points(joints)
    spine = write([wrist - unit(wrist - elbow) * width * 0.4, wrist])
    pen.shape(band(spine, width * 1.2, width), colour, width * 0.1, line=1.3)
