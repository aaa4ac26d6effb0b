"""Plugins written on the spot, as packages that look installed or as wheels."""

import zipfile

HEAD = "from rulebridge.api import *\n"
HOOK = "\n@hookimpl\ndef rulebridge_plugin():\n    return plugin\n"


def add_on(plugin_id, body="", declared="interface=1"):
    """A module whose `body` starts on line 3."""
    return f"{HEAD}plugin = AddOn({plugin_id!r}, {declared})\n{body}\n{HOOK}"


def lucky(plugin_id, bonus):
    body = f"@plugin.on(Attack)\ndef luck(game, attack):\n    attack.bonus.add('x.luck', {bonus})"
    return add_on(plugin_id, body)


def package(name, code, version="1", needs=(), plugin=True):
    """Its files, by their paths."""
    module = name.replace("-", "_")
    info = f"{module}-{version}.dist-info"
    required = "".join(f"Requires-Dist: {need}\n" for need in needs)
    files = {
        f"{module}.py": code,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{required}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[rulebridge]\n{name} = {module}\n" if plugin else "",
    }
    return files | {f"{info}/RECORD": "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])}


def put(site, name, code):
    for path, text in package(name, code).items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text, encoding="utf-8")


def wheel(folder, name, code, version="1", **about):
    file = folder / f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(file, "w") as archive:
        for path, text in package(name, code, version, **about).items():
            archive.writestr(path, text)
    return file
