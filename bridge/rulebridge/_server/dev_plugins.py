"""`--dev`: plugins that are loaded from their folders, and again whenever a file is saved."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import structlog
from watchfiles import awatch

from rulebridge._authoring import finding
from rulebridge._authoring.project import Project
from rulebridge._base.errors import Invalid, PluginFault
from rulebridge._plugins.registry import Broken, Registry, Source
from rulebridge._server.handlers.play import rules_frame
from rulebridge._server.hub import Hub
from rulebridge._server.room import Room
from rulebridge._server.watched_files import QUIET_MILLISECONDS, until_cancelled
from rulebridge._wire.frames import error_frame

log = structlog.get_logger()


class DevPlugins:
    def __init__(self, data: Path | None, paths: Sequence[Path]) -> None:
        self._projects = [Project(path.resolve()) for path in paths]
        written = [source for project in self._projects for source in project.sources()]
        self._others = finding.sources(data, written)
        self._recipe = partial(finding.registry, data, paths)
        self._working: dict[Project, list[Source]] = {}
        self.faults: list[Broken] = []

    def registry(self) -> Registry:
        """Where a save does not load, it is listed as broken and the last one that did plays on."""
        registry = Registry(self._others)
        registry.recipe, others = self._recipe, len(registry.broken)
        for project in self._projects:
            before = len(registry.broken)
            try:
                loaded = [_load(registry, source) for source in project.sources()]
            except Invalid as error:
                loaded = []
                registry.broken.append(Broken(project.path.name, str(error)))
            if len(registry.broken) == before:
                self._working[project] = loaded
                continue
            for source in self._working.get(project, ()):
                if all(source.name != other.name for other in registry.sources.values()):
                    registry.add(source)
        self.faults = registry.broken[others:]
        return registry

    async def watch(self, hub: Hub) -> None:
        async def watch_all(stop: asyncio.Event) -> None:
            await asyncio.gather(*(self._watch(each, hub, stop) for each in self._projects))

        await until_cancelled(watch_all)

    async def _watch(self, project: Project, hub: Hub, stop: asyncio.Event) -> None:
        # Many editors save by replacing a file, so a lone file is watched through its folder.
        whole = project.path.is_dir()
        files = set(project.files())
        async for changes in awatch(
            project.path if whole else project.path.parent,
            watch_filter=None,
            step=QUIET_MILLISECONDS,
            recursive=whole,
            stop_event=stop,
            ignore_permission_denied=True,
        ):
            before, files = files, set(project.files())
            if files != before or any(Path(path) in files for _, path in changes):
                self._reload(hub)

    def _reload(self, hub: Hub) -> None:
        hub.registry = self.registry()
        for fault in self.faults:
            log.error("It does not load", plugin=fault.name, cause=fault.reason, at=fault.place)
        if not self.faults:
            log.info("Reloaded", plugins=[s.name for each in self._working.values() for s in each])
        for room in hub.rooms.values():
            room.later(partial(self._switch, hub, room))

    def _switch(self, hub: Hub, room: Room) -> None:
        room.table.use(hub.registry)
        hub.notice_files(room)
        for client in [client for client in room.clients if client.live]:
            try:
                client.send(rules_frame(room, client))
            except Exception as error:
                room.complain(client, error)
            for fault in self.faults if client.gm else ():
                told = PluginFault(fault.name, fault.reason, fault.place)
                client.send(
                    error_frame(room.table, told, client.rights, room.language(client), None)
                )


def _load(registry: Registry, source: Source) -> Source:
    """Add it, and return a source that gives this very version of it again."""
    modules = []

    def load() -> object:
        modules.append(source.load())
        return modules[0]

    registry.add(replace(source, load=load))
    return replace(source, load=lambda: modules[0])
