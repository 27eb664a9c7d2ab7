"""One folder a feature. Their `__init__.py` stay empty, so that workers never load discord.py."""

from importlib import import_module
from pathlib import Path
from types import ModuleType


def modules_named(name: str) -> dict[str, ModuleType]:
    """Import the module of this name from each feature that has one, by feature."""
    having = sorted(
        path.parent.name for folder in __path__ for path in Path(folder).glob(f"*/{name}.py")
    )
    return {feature: import_module(f"{__name__}.{feature}.{name}") for feature in having}
