/** The middle of the table's screen: the map and its tools or, with no map, the two sides. */

import { sceneBar } from "../campaign/scenes.js";
import { pictureButton, pictureNews } from "../pictures/controls.js";
import { firstClick, isFitting } from "../pictures/fitting.js";
import { areaInHand, steeringArea } from "../play/area.js";
import { aiming, intent, isQuarry, touch } from "../play/intent.js";
import {
  conditionsOf,
  discView,
  harmView,
  hitsText,
  sideName,
  tokenClasses,
} from "../play/looks.js";
import { currentScene, tokensHere } from "../screen.js";
import { isGm } from "../session.js";
import { loadScenario } from "../setup/loading.js";
import { editScene, groundFields } from "../setup/scene-form.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { recall, remember } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button, icon, iconButton } from "../ui/widgets.js";
import { caughtLegend } from "./areas.js";
import { camera, fit, keepInSight, lookThrough, toScreen, zoom } from "./camera.js";
import { brush } from "./editing.js";
import { cursor, mapHandlers } from "./gestures.js";
import { groundNames, groundView, ownLight } from "./ground.js";
import { cancelPick, isPicking, pickCaption } from "./picking.js";
import { moveCaption, piecesView } from "./pieces.js";

/** @import * as Wire from "../../client/protocol" */

const TOOLS = /** @type {const} */ (["play", "zone", "wall", "erase"]);

/** Whether the map lies over the list of tokens. */
let widened = Boolean(recall("wideMap"));

export function stageView() {
  const scene = currentScene();
  if (!scene) return null;
  const news = pictureNews(scene);
  return h(
    "section.stage",
    { "aria-label": t("map"), class: widened && scene.map ? "widened" : null },
    toolbar(scene),
    news && h("p.picture-news", { role: "status" }, news),
    scene.map ? [brushView(), mapView(scene)] : sidesView(),
  );
}

/** @param {Wire.SceneView} scene */
function toolbar(scene) {
  const ground = groundNames({ ...scene, light: scene.light ?? ownLight(scene) }).join(" · ");
  return h(
    "div.toolbar",
    {},
    isGm() &&
      scene.map &&
      h(
        "div.tools",
        { role: "group", "aria-label": t("tools") },
        TOOLS.map((tool) =>
          button([icon(tool), h("span.wordy", {}, t(`${tool}Tool`))], () => (brush.tool = tool), {
            class: "quiet",
            title: t(`${tool}Tool`),
            "aria-pressed": brush.tool === tool,
          }),
        ),
      ),
    isGm() && pictureButton(scene),
    h("span.grow"),
    sceneBar(),
    isGm()
      ? button([icon("edit"), h("span.clipped", {}, t("sceneIs", { ground }))], editScene, {
          class: "quiet shrinks",
        })
      : h("span.muted", {}, ground),
    isGm() && iconButton("open", t("loadScenario"), () => loadScenario()),
  );
}

function brushView() {
  const { tool, zone, wall } = brush;
  if (tool === "play") return null;
  const commit = (/** @type {Wire.FormField} */ { name }) =>
    name === "terrain" && delete zone.variant;
  const zoneFields = [
    ...groundFields(zone.terrain),
    spec("elevation", "number", t("height"), { default: 0 }),
    spec("name", "text", t("title")),
  ];
  const wallFields = [
    spec("move", "bool", t("stopsMoves"), { default: true }),
    spec("sight", "bool", t("stopsSight"), { default: true }),
    spec("door", "bool", t("isDoor")),
  ];
  return h(
    "div.brush",
    {},
    tool === "zone" && fieldsView(zoneFields, { id: "zone", draft: zone, commit }),
    tool === "wall" && fieldsView(wallFields, { id: "wall", draft: wall }),
    h("p.help", {}, t(`${tool}Help`)),
  );
}

/** @param {Wire.SceneView} scene */
function mapView(scene) {
  if (camera.width) keepInSight();
  const fitting = isFitting();
  return h(
    "div.frame",
    { mounted: lookThrough },
    h(
      "svg.map",
      {
        role: "application",
        "aria-label": t("mapKeys"),
        tabindex: 0,
        "data-tool": brush.tool,
        class: steeringArea() || isPicking() ? "steering" : null,
        "data-scale": camera.scale,
        ...mapHandlers,
      },
      camera.width > 0 && [groundView(scene, fitting), fitting ? crossView() : piecesView(scene)],
    ),
    h("p.caption", { role: "status" }, pickCaption() || moveCaption() || areaCaption()),
    isPicking() && button(t("cancel"), cancelPick, { class: "cancel-pick" }),
    h(
      "div.zoom",
      { "data-repeats": true },
      iconButton("plus", t("zoomIn"), () => zoom(1.3)),
      iconButton("minus", t("zoomOut"), () => zoom(1 / 1.3)),
      iconButton("fit", t("fit"), fit),
      iconButton("widen", t("widenMap"), () => remember("wideMap", (widened = !widened)), {
        class: "widen",
        "aria-pressed": widened,
      }),
    ),
  );
}

/** While the grid is fitted: the first click, and where the keyboard points. */
function crossView() {
  return [firstClick, cursor].map(
    (at) => at && h("path.first-click", { d: `M${toScreen(at)}m-10 0h20m-10 -10v20` }),
  );
}

function areaCaption() {
  const byKeys = steeringArea() && document.activeElement?.matches(".map:focus-visible");
  const hints = [caughtLegend(), byKeys && t("areaKeys")];
  return areaInHand()?.trouble ?? hints.filter(Boolean).join(" · ");
}

function sidesView() {
  const tokens = tokensHere().sort(([, a], [, b]) => Number(b.hero) - Number(a.hero));
  const sides = [...new Set(tokens.map(([, token]) => token.side))];
  return h(
    "div.board",
    {},
    sides.map((side) => [
      h("h2", {}, sideName(side)),
      h(
        "div.tiles",
        { key: side },
        tokens.map(([id, token]) => token.side === side && tile(id, token)),
      ),
    ]),
  );
}

/**
 * @param {string} id
 * @param {Wire.TokenView} token
 */
function tile(id, token) {
  return h(
    "button.token.tile",
    {
      key: id,
      class: tokenClasses(id, token),
      "data-token": id,

      "aria-pressed": intent.selected.includes(id),
      onclick: (event) => touch(id, event),
      ...aiming(id, isQuarry),
    },
    discView(token),
    h("span.name", {}, token.name),
    harmView(token),
    h("span.muted", {}, [hitsText(token), ...conditionsOf(token)].filter(Boolean).join(" · ")),
  );
}
