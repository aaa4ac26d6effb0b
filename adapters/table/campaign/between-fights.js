/** Clearing the dead away, and taking the heroes on to the next fight. */

import { pickOnMap } from "../map/picking.js";
import { act } from "../play/intent.js";
import { currentScene, sceneId, tokensHere } from "../screen.js";
import { bridge } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { h, run } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { button, select } from "../ui/widgets.js";
import { addScene, lookAt, sceneChoices } from "./scenes.js";

const NEW_SCENE = "";

export function betweenFights() {
  const anyFallen = tokensHere().some(([, token]) => !token.hero && token.hp === 0);
  const clear = () => act({ do: "clear-dead", with: { scene: sceneId() } });
  const homes = heroesScenes();
  const ready = homes.size > 0 && (!bridge.encounter.round || !homes.has(sceneId()));
  return [
    anyFallen && button(t("clearDead"), clear, { key: "clear", title: t("clearDeadHelp") }),
    ready &&
      button(t("newFight"), chooseScene, {
        key: "new-fight",
        class: awaitsHeroes() ? "primary" : null,
      }),
  ];
}

/** Whether the scene in view is being prepared, so that a fight here would lack the heroes. */
export function awaitsHeroes() {
  const homes = heroesScenes();
  return Boolean(currentScene()?.hidden) && homes.size > 0 && !homes.has(sceneId());
}

/** Those who go on to a new fight. */
export function party() {
  const homes = heroesScenes();
  return [...bridge.tokens].filter(
    ([, { hero, side, scene }]) => homes.has(scene) && (hero || side === "heroes"),
  );
}

function heroesScenes() {
  return new Set([...bridge.tokens.values()].filter(({ hero }) => hero).map(({ scene }) => scene));
}

function chooseScene() {
  const homes = heroesScenes();
  const others = sceneChoices().filter(({ value }) => !homes.has(value));
  const next = others.find(({ value }) => value === sceneId()) ?? others.at(-1);
  let chosen = next?.value ?? NEW_SCENE;
  const choices = [...others, { value: NEW_SCENE, label: t("emptyScene") }];
  openDialog({
    title: t("newFight"),
    quick: true,
    body: () => [
      h("p", {}, t("newFightHelp"), " ", bridge.encounter.round > 0 && t("fightWillEnd")),
      h(
        "div.field",
        {},
        h("label", { for: "next-scene" }, t("scene")),
        select(choices, chosen, (value) => (chosen = value), { id: "next-scene" }),
      ),
    ],
    accept: t("goThere"),
    // The dialog must close before the map can be clicked.
    submit: () => void run(() => goTo(chosen)),
  });
}

/** @param {string} chosen */
async function goTo(chosen) {
  const isNew = chosen === NEW_SCENE;
  const scene = isNew ? await addScene() : chosen;
  lookAt(scene);
  const at = isNew ? [0, 0] : await askWhereHeroesEnter();
  if (at) await act({ do: "new-fight", with: { scene, at } });
}

/** On the scene in view. Null if the GM thinks better of it. */
export async function askWhereHeroesEnter() {
  return currentScene()?.map ? pickOnMap(t("whereHeroesEnter")) : [0, 0];
}
