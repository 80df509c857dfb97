"""Optional dependencies."""

from importlib.util import find_spec


class MissingExtra(ImportError):
    """An optional dependency is not installed."""


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(
            f'this needs the extra `{extra}`. In a checkout of Stammtisch, run: pip install ".[{extra}]"'
        )
