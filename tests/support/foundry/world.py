"""A Foundry world, its users' tabs, and what a test reads back from it."""

import itertools

from support.foundry import sources
from support.foundry.hosting import host
from support.foundry.tab import Tab
from support.tabs import BrowserTab

_NUMBERS = itertools.count(1)
_CORE_NAMES = {"stun": "stunned", "blind": "blinded", "poison": "poisoned", "fear": "frightened"}
_CORE_NAMES |= {"paralysis": "paralyzed", "restrain": "restrained", "deaf": "deafened"}


class Foundry:
    """Its users are `gm`, `assistant` (a second GM), `player` and `other`; `gm` is logged in."""

    def __init__(
        self,
        browser,
        server,
        *,
        generation=14,
        system="worldbuilding",
        system_version=5,
        rules_version="modern",
        modules=(),
        language="en",
        grid=None,
        daylight=True,
    ):
        self.server, self.generation = server, generation
        self.table = f"foundry-{next(_NUMBERS)}"
        self.link = server.link(self.table, server.key(self.table))
        self.ids = {}
        self.edition = system == "dnd5e" and {"legacy": "2014", "modern": "2024"}[rules_version]
        self._tab = BrowserTab.borrow(browser, viewport={"width": 1280, "height": 800})
        self.page, self.errors = self._tab.page, self._tab.errors
        self.page.goto(f"{host(server)}/index.html")
        users = [{"_id": name, "name": name, "role": role} for name, role in sources.USERS.items()]
        scenes = [sources.scene("main", generation, **grid or {})]
        # A scenario is lit unless it says otherwise; a new scene in Foundry is not.
        scenes[0]["environment"]["globalLight"]["enabled"] = daylight
        setup = {"generation": generation, "system": system, "systemVersion": system_version}
        setup["rulesVersion"] = rules_version
        self.page.evaluate(
            "(given) => void Object.assign(server, given)",
            {
                "world": {"users": users, "scenes": scenes, "settings": []},
                "setup": setup | {"modules": list(modules), "language": language},
            },
        )
        self.gm = self.join("gm")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tab.give_back(f"{host(self.server)}/empty.html")
        assert not self.errors, self.errors

    def join(self, user, *, browser=None):
        """Open a tab. A user's tabs share a browser, and so its storage, unless one is named."""
        name = f"{user}-{next(_NUMBERS)}"
        storage = f"{self.table}/{browser or user}"
        self.page.evaluate("(given) => server.open(...given)", [name, user, storage])
        self.page.wait_for_function("(name) => frames[name].standIn", arg=name, polling=20)
        self.settle()
        return Tab(self, self.page.frame(name))

    def settle(self):
        self.page.evaluate("server.settle()")

    def console(self):
        """A GM's own connection to the table, beside Foundry's."""
        return self.server.join(self.table)

    def play(self, plugins, tokens, *, scene=None, **configure):
        """Choose the rules, lay the scene out and connect the GM."""
        console = self.console()
        if self.edition and "5e" in plugins:  # or the module would set it, and post a card
            configure.setdefault("options", {"5e": {"edition": self.edition}})
        reply = console.ask("configure", plugins=plugins, **configure)
        assert reply["type"] == "result", reply
        console.close()
        self.lay_out(tokens, scene)
        self.gm.connect()
        for name, token in tokens.items():
            for condition in token.get("conditions", ()):
                self.gm.act({"do": "adjust", "by": name, "with": {"add": [condition]}})
        return self

    def lay_out(self, tokens, scene=None, *, on="main"):
        """Tokens may also give `sheet` (an actor's source), `linked`, `disposition` and `bar`."""
        scene, parent = scene or {}, f"Scene.{on}"
        self.ids |= {name: f"{parent}.Token.{name}" for name in tokens}
        actors = [sources.actor(n, t) for n, t in tokens.items() if t.get("actor", n) == n]
        placed = [sources.token(name, token, self.generation) for name, token in tokens.items()]
        self.gm.create("Actor", None, *actors)
        self.gm.create("Token", parent, *placed)
        if scene:
            self.gm.create("Region", parent, *map(sources.region, scene.get("zones", ())))
            self.gm.create("Wall", parent, *map(sources.wall, scene.get("walls", ())))
            self.gm.update(parent, {"flags": sources.marks(scene)})

    def start_fight(self, initiative):
        """Put these tokens in a new tracker and press Begin. For a None, the rules roll."""
        self.gm.run(
            """async (listed) => {
                const combat = await Combat.create({scene: canvas.scene.id, active: true});
                const sceneId = canvas.scene.id;
                await combat.createEmbeddedDocuments("Combatant",
                    listed.map(([tokenId, initiative]) => ({tokenId, sceneId, initiative})));
                await combat.startCombat();
            }""",
            list(initiative.items()),
        )

    def token(self, name):
        """Its `hp`, `at` and `conditions` as Foundry has them, in a scenario's terms."""
        hp, statuses, source = self._any_frame().evaluate(
            """(uuid) => {
                const {actor, _source} = fromUuidSync(uuid);
                const hp = (actor.system.health ?? actor.system.attributes?.hp)?.value;
                return [hp, [...actor.statuses], _source];
            }""",
            self.ids[name],
        )
        half = source["width"] * sources.CELL / 2
        at = [(source[axis] + half - sources.ORIGIN) * 5 / sources.CELL for axis in "xy"]
        names = (_CORE_NAMES.get(each, each).removeprefix("rulebridge-") for each in statuses)
        height = [source["elevation"]] if source["elevation"] else []
        return {"hp": hp, "at": at + height, "conditions": sorted(names)}

    def slots(self, name):
        """What a dnd5e sheet has left of levels 1, 2 and 3."""
        script = """(uuid) => [1, 2, 3].map((level) =>
            fromUuidSync(uuid).actor.system.spells?.[`spell${level}`]?.value ?? 0)"""
        return self._any_frame().evaluate(script, self.ids[name])

    def spent(self, name, item):
        """How many of an item's uses a dnd5e sheet shows as spent."""
        script = """([uuid, item]) =>
            fromUuidSync(uuid).actor.items.find(({name}) => name === item).system.uses.spent"""
        return self._any_frame().evaluate(script, [self.ids[name], item])

    def drawn(self):
        """The sources of the scene's Regions and templates."""
        script = "() => [canvas.scene._source.regions, canvas.scene._source.templates].flat()"
        return [each for each in self._any_frame().evaluate(script) if each]

    def tracker(self):
        """The newest combat: its `round`, the `order` of its tokens, whose `turn`, `initiative`."""
        return self._any_frame().evaluate(
            """() => {
                const combat = game.combats.contents.at(-1);
                return combat && {
                    round: combat.round,
                    turn: combat.combatant?.tokenId ?? null,
                    order: combat.turns.map((each) => each.tokenId),
                    initiative: combat.turns.map((each) => each.initiative),
                };
            }"""
        )

    def _any_frame(self):
        return next(frame for frame in self.page.main_frame.child_frames if not frame.is_detached())
