/** The table's scenes: choosing one, adding one out of the players' sight, and removing one. */

import { randomId } from "../../client/bridge.js";
import { act, select } from "../play/intent.js";
import { currentScene, sceneId, showScene } from "../screen.js";
import { bridge, isGm } from "../session.js";
import { closeDialog, inDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { Mistake } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button, iconButton, select as dropDown } from "../ui/widgets.js";

/** @param {string} id */
export function sceneName(id) {
  return bridge.scenes.get(id)?.name ?? (id === "main" ? t("sceneNumber", { number: 1 }) : id);
}

export function sceneChoices() {
  return [...bridge.scenes.keys()].map((id) => {
    const count = [...bridge.tokens.values()].filter((token) => token.scene === id).length;
    return { value: id, label: `${sceneName(id)} (${count})` };
  });
}

/** @param {string} id */
export function lookAt(id) {
  showScene(id);
  select([]);
}

export function sceneBar() {
  const choices = sceneChoices();
  const several = choices.length > 1;
  return h(
    "div.scene-bar",
    {},
    several && dropDown(choices, sceneId(), lookAt, { "aria-label": t("scene") }),
    currentScene()?.hidden && h("span.tag.unseen", { title: t("unseenHelp") }, t("unseen")),
    isGm() && (several || currentScene()?.hidden) && iconButton("more", t("sceneCard"), editCard),
    isGm() && iconButton("plus", t("addScene"), addScene, { key: "add" }),
  );
}

/** It says nothing, since players are told it as the heroes leave. */
export function newSceneId() {
  return `scene-${randomId().slice(0, 8)}`;
}

/** It starts hidden. Resolves to its id. */
export async function addScene() {
  const taken = new Set([...bridge.scenes.keys()].map(sceneName));
  let number = bridge.scenes.size + 1;
  while (taken.has(t("sceneNumber", { number }))) number += 1;
  const id = newSceneId();
  await bridge.edit({ scene: { id, name: t("sceneNumber", { number }), hidden: true } });
  lookAt(id);
  return id;
}

function editCard() {
  const [id, seen] = [sceneId(), bridge.seq];
  const draft = { name: sceneName(id), hidden: Boolean(currentScene()?.hidden) };
  const fields = [
    spec("name", "text", t("title"), { required: true }),
    spec("hidden", "bool", t("unseen"), { help: t("unseenHelp") }),
  ];
  const remove = async () => {
    /** @type {string | null | undefined} */
    let refusal;
    await act({ do: "remove-scene", with: { scene: id } }, (result) => (refusal = result?.reason));
    if (refusal) throw new Mistake(refusal);
    closeDialog();
  };
  openDialog({
    title: t("sceneCard"),
    fields,
    body: () => fieldsView(fields, { id: "scene-card", draft }),
    aside: () => button(t("removeScene"), () => inDialog(remove), { title: t("removeSceneHelp") }),
    accept: t("save"),
    submit: () => bridge.edit({ scene: { id, ...draft }, seen }),
  });
}
