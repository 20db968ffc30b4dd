"""Where the shipped folders are: inside the package when installed, beside `src` in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE if (PACKAGE / "cases").is_dir() else PACKAGE.parent.parent

ADAPTERS = _ROOT / "adapters"
BASELINES = _ROOT / "baselines"
CASES = _ROOT / "cases"
TEMPLATES = _ROOT / "reports" / "templates"
