"""Optional dependencies."""

from importlib.util import find_spec


class MissingExtra(ImportError):
    """An optional dependency is not installed."""


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(
            f'this needs the extra `{extra}`. In a checkout, run: pip install ".[{extra}]"\n'
            f'If you installed from a git URL or a wheel, run: pip install "stammtisch[{extra}] @ THAT_URL"'
        )
