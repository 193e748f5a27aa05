"""Describes the public names of the playmat that is imported. `released/api.json` is what it gave for a release."""

import importlib
import inspect
import json

MODULES = ("playmat", "playmat.scene", "playmat.testing", "playmat.cli", "playmat_blink", "playmat_paintbrush")
HOOKS = ("playmat.hookspecs", "playmat_blink.hookspecs", "playmat_paintbrush.hookspecs")


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[one.name, one.kind.name, one.default is not one.empty] for one in found]


def describe():
    api = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            api[f"{module.__name__}.{name}"] = parameters(value) if callable(value) else None
            if isinstance(value, type):
                for member in (one for one in dir(value) if not one.startswith("_")):
                    inner = getattr(value, member)
                    api[f"{module.__name__}.{name}.{member}"] = parameters(inner) if inspect.isfunction(inner) else None
    for module in map(importlib.import_module, HOOKS):
        hooks = {name: one for name, one in vars(module).items() if hasattr(one, "playmat_spec")}
        api |= {
            f"{module.__name__}.{name}": [p for p in parameters(one) if p[0] != "rules"] for name, one in hooks.items()
        }
    from playmat.cli.main import main

    for name in main.list_commands(None):
        flags = (flag for one in main.get_command(None, name).params for flag in one.opts if flag.startswith("-"))
        api |= {f"playmat {name} {flag}": None for flag in flags}
    return api


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(one)}" for name, one in describe().items()) + "\n}")
