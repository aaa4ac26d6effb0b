/** The GM's button and dialog for a scene's picture, and word of any picture that is not here. */

import { readNumber } from "../../client/values.js";
import { currentScene, sceneId, tokensHere } from "../screen.js";
import { bridge, isGm } from "../session.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, run } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button, icon } from "../ui/widgets.js";
import { cellsOf, fitByClicks, fitByCount, sizeText } from "./fitting.js";
import { choosePicture } from "./open.js";
import { offerRoom, roomText } from "./room.js";
import { isMissing, pictureUrl } from "./store.js";

/** @import * as Wire from "../../client/protocol" */

/** @param {Wire.SceneView} scene */
export function pictureButton({ picture }) {
  const label = [icon("picture"), h("span.roomy", {}, t("picture"))];
  const props = { class: "quiet", title: t("picture"), "aria-label": t("picture") };
  return button(label, picture ? editPicture : choosePicture, props);
}

async function editPicture() {
  const room = await bridge.request("pictures");
  const [id, scene] = [sceneId(), currentScene()];
  if (!scene) return;
  const fields = [spec("across", "number", t("cellsAcross"))];
  const shown = String(Math.round(cellsOf(scene)[0] * 10) / 10);
  const draft = { across: shown };
  const leaveTo = (/** @type {() => unknown} */ work) => () => void (closeDialog(), run(work));
  const remove = () => bridge.edit({ scene: { id, picture: null } });
  openDialog({
    title: t("picture"),
    body: () => [
      h("p", {}, sizeText(scene)),
      h(
        "div.row",
        {},
        button(t("fitGrid"), leaveTo(fitByClicks)),
        button(t("chooseAnother"), leaveTo(choosePicture)),
        button(t("remove"), leaveTo(remove), { class: "danger" }),
      ),
      fieldsView(fields, { id: "picture", draft }),
      h("p.help", {}, roomText(room)),
    ],
    aside: () =>
      room.spare > 0 &&
      button(
        t("makeRoom"),
        leaveTo(() => offerRoom(roomText(room))),
        { class: "quiet" },
      ),
    quick: true,
    accept: t("save"),
    submit: () => draft.across !== shown && fitByCount(readNumber(draft.across)),
  });
}

/**
 * What to say over the map of a picture that is on its way, or that the table lacks.
 * @param {Wire.SceneView} scene
 */
export function pictureNews({ map, picture }) {
  const id = map ? picture?.id : null;
  if (isMissing(id)) return t(isGm() ? "pictureMissing" : "pictureAbsent");
  if (id && !pictureUrl(id, "map")) return t("pictureComing");
  const bare = isGm() ? tokensHere().filter(([, token]) => isMissing(token.portrait)) : [];
  return bare.length ? t("portraitsMissing", { count: bare.length, name: bare[0][1].name }) : "";
}

/** For the dialog that exports a scenario. */
export function exportWarning() {
  const any =
    [...bridge.scenes.values()].some(({ picture }) => picture) ||
    [...bridge.tokens.values()].some(({ portrait }) => portrait);
  return any && h("p.refusal", {}, t("exportLacksPictures"));
}
