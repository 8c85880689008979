import sys
from pathlib import Path

# packaging/ is a folder of scripts, not a package: that name is taken on PyPI.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
