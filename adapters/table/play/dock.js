/** Under the map: the selected tokens' actions on one side, and the odds on the other. */

import { closeLibrary, isLibraryOpen, libraryView } from "../library/panel.js";
import { readsSelected, selectedBlockView, statBlockSwitch } from "../library/reading.js";
import { strangerView } from "../library/reading.js";
import { portraitControl } from "../pictures/portrait.js";
import { currentScene, show, tokensHere } from "../screen.js";
import { bridge, canPlay, controls, isGm, nameOf } from "../session.js";
import { rulesetChoices } from "../setup/first-steps.js";
import { editToken, removeTokens } from "../setup/token-form.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { explain } from "../ui/notices.js";
import { figureText, labelOf, t } from "../ui/text.js";
import { isTouched } from "../ui/values.js";
import { button, icon, iconButton, problem, select as dropDown } from "../ui/widgets.js";
import { adjust } from "./adjust.js";
import { areaInHand, settledRequest, steeringArea } from "./area.js";
import { currentAction, currentRequest, currentTargets, deed, intent } from "./intent.js";
import { gathering, perform, pick, select, stepBack, suggestion, takesSeveral } from "./intent.js";
import { isDown } from "./looks.js";
import { reasonsView, verdictView } from "./odds.js";
import { otherPowersView, powerChoices, powerReach, powersView } from "./powers.js";
import { preview } from "./previews.js";

/** @import { Word } from "../ui/text.js" */
/** @import { InHand } from "./intent.js" */
/** @import { Preview } from "./previews.js" */

const CHIPS = 4;
const FINGER = matchMedia("(pointer: coarse)");
let moreIsOpen = false;

export function dockView() {
  const props = { "aria-label": t("actions") };
  if (!canPlay()) return h("section.dock.unready", props, unready());
  if (isLibraryOpen() && intent.selected.length) closeLibrary();
  if (isLibraryOpen()) return libraryView();
  const stranger = strangerView();
  if (stranger) return h("section.dock.single", props, stranger);
  if (!intent.selected.length) return h("section.dock.idle", props, hints());
  const action = currentAction();
  const plan = planOf(action);
  return h(
    "section.dock",
    props,
    h(
      "div.doing",
      {},
      heading(),
      readsSelected()
        ? selectedBlockView()
        : [leftView(), action && [menu(action), powersView(), parameters(action)]],
    ),
    (plan.request || !readsSelected()) &&
      h("div.odds", { role: "group", "aria-label": t("odds") }, action && outlook(action, plan)),
  );
}

/**
 * @param {InHand | undefined} action
 * @returns {{request: ReturnType<typeof currentRequest>, found: Preview}}
 */
function planOf(action) {
  try {
    const request = action?.name === "move" ? null : currentRequest();
    const lacking = action?.params.some((f) => f.required && request?.with[f.name] == null);
    return request && !lacking
      ? { request, found: action?.placed ? {} : preview(request) }
      : { request: null, found: {} };
  } catch (error) {
    return { request: null, found: { error: explain(error) } };
  }
}

/** Tokens can be laid out before the rules are chosen. */
function unready() {
  if (!isGm()) return h("p", {}, t("noRulesYet"));
  const { ruleset, missing, fault } = bridge.rules ?? {};
  return [
    intent.selected.length > 0 && heading(),
    ruleset || missing?.length
      ? [h("p.refusal", {}, fault), button(t("seeAddOns"), () => show("rules"))]
      : [h("p.refusal", {}, t("chooseRules")), rulesetChoices()],
  ];
}

function hints() {
  if (!isGm() && ![...bridge.tokens.keys()].some(controls)) return h("p", {}, t("noOwnToken"));
  /** @type {Word[]} */
  const steps = FINGER.matches
    ? ["tapSelect", "tapAim", "tapStrike"]
    : ["hintSelect", "hintAim", "hintStrike"];
  return [
    h("ol.steps", {}, ...steps.map((step) => h("li", {}, t(step)))),
    h(
      "p.muted",
      {},
      currentScene()?.map && `${t("hintDrag")} `,
      !FINGER.matches && t("hintSeveral"),
    ),
  ];
}

function heading() {
  const ids = intent.selected;
  const names =
    ids.length > 3 ? t("selectedCount", { count: ids.length }) : ids.map(nameOf).join(", ");
  const quiet = { class: "quiet" };
  return h(
    "div.heading.whose",
    {},
    ids.length === 1 && portraitControl(ids[0]),
    h("h2", {}, names),
    h(
      "div.row",
      {},
      canPlay() && statBlockSwitch(),
      isGm() && [
        canPlay() && button([icon("heart"), t("adjust")], () => adjust(ids), quiet),
        ids.length === 1
          ? button([icon("edit"), t("edit")], () => editToken(ids[0]), quiet)
          : button(t("remove"), () => removeTokens(ids), quiet),
      ],
    ),
    iconButton("close", t("deselect"), () => select([])),
  );
}

function leftView() {
  if (!intent.left.length || intent.selected.length > 1) return null;
  return h(
    "p.tags.left-this-turn",
    {},
    h("span.muted", {}, t("leftThisTurn")),
    intent.left.map((figure) =>
      h("span.tag", { class: figure.value ? null : "spent" }, figureText(figure)),
    ),
  );
}

/**
 * The first few that the rules allow are buttons; the others are in a list, as a rest always is.
 * @param {InHand} current
 */
function menu(current) {
  const all = intent.menu.filter((each) => each.name !== "move" || currentScene()?.map);
  const open = all
    .filter(({ name, refusal }) => name === "attack" || (!refusal && name !== "rest"))
    .slice(0, CHIPS);
  const shown = all.filter((each) => open.includes(each) || each.name === current.name);
  const rest = all.filter((each) => !shown.includes(each));
  const options = rest.map(({ name, label, cost, refusal }) => {
    const priced = cost ? `${label} · ${cost.label}` : label;
    return { value: name, label: refusal ? t("notNow", { label: priced }) : priced };
  });
  return h(
    "div.chips",
    { role: "group", "aria-label": t("actions") },
    shown.map(({ name, label, help, cost, refusal }) =>
      h(
        "button.chip",
        {
          key: name,
          class: refusal ? "refused" : null,
          title: [cost && `${t("cost")}: ${cost.label}`, refusal?.reason ?? help]
            .filter(Boolean)
            .join("\n"),
          "aria-pressed": name === current.name,
          onclick: () => pick(name),
        },
        label,
      ),
    ),
    rest.length > 0 &&
      dropDown([{ value: "", label: t("otherActions") }, ...options], "", pick, {
        class: "chip",
        "aria-label": t("otherActions"),
      }),
  );
}

/**
 * A preview that only has to name the action's rolls, so any foe will do if none is aimed at. The
 * rolls of a move are those of a blow at the mover.
 * @param {InHand} action
 * @returns {Preview}
 */
function rehearsal(action) {
  const { name, targets, placed } = action;
  const [by] = intent.selected;
  const side = bridge.tokens.get(by)?.side;
  const [foe] = tokensHere()
    .filter(([, token]) => !isDown(token) && token.side !== side)
    .map(([id]) => id);
  const force = isGm();
  const rough = true;
  if (name === "move" && force && foe)
    return preview({ do: "attack", by: foe, target: by, force, rough });
  const chosen = placed ? (areaInHand()?.caught ?? []) : currentTargets();
  const some = action.power && chosen.length ? chosen : [chosen[0] ?? foe].filter(Boolean);
  const target = targets === "none" && !placed ? [] : some;
  try {
    return preview({ ...deed(action, target), by, target, force, rough });
  } catch {
    return {}; // the odds panel names the field that is mistyped
  }
}

/** @param {InHand} action */
function parameters(action) {
  const onMap = action.name === "move" ? ["to", "path"] : [];
  // Those of a power are beside its odds, in sight however many buttons there are.
  const fields = (action.power ? [] : action.params).filter(
    (field) => !onMap.includes(field.name) && (field.choices.length || !/^choice/.test(field.type)),
  );
  const few = fields.length <= 3 && action.name !== "attack";
  const main = fields.filter((field) => few || field.required || field.compare);
  const rest = fields.filter((field) => !main.includes(field));
  const form = {
    id: "with",
    draft: intent.params,
    terse: true,
    openOnly: !intent.extras.own.force,
  };
  const inUse =
    intent.extras.inUse ||
    rest.some(({ name }) => isTouched(intent.params, name) && intent.params[name]);
  return [
    fieldsView(main, form),
    otherPowersView(),
    h(
      "details.more",
      { open: moreIsOpen, ontoggle },
      h(
        "summary",
        {},
        t(isGm() ? "more" : "moreForPlayer"),
        inUse && h("span.tag.ruling", {}, t("inUse")),
      ),
      intent.extras.view("extra", action.name, moreIsOpen ? rehearsal(action) : {}),
      fieldsView(rest, form),
    ),
  ];
}

/** @param {{target: HTMLDetailsElement}} event */
function ontoggle({ target }) {
  if (target.open && !moreIsOpen) target.scrollIntoView({ block: "nearest" });
  moreIsOpen = target.open;
}

/**
 * @param {InHand} action
 * @param {ReturnType<typeof planOf>} plan
 */
function outlook(action, { request, found }) {
  const targets = currentTargets();
  const suggested = Object.entries(suggestion(targets)).map(([name, value]) =>
    labelOf(action.params.find((field) => field.name === name)?.choices, value),
  );
  const title = [[action.label, ...suggested].join(": "), targets.map(nameOf).join(", ")]
    .filter(Boolean)
    .join(" → ");
  const weighed = request && action.placed ? settledRequest() : request;
  // An area that follows the pointer is gone before the pointer reaches a button.
  const follows = steeringArea() && !intent.pinned;
  const mayGoAlone = targets.length > 0 && ["optional", "any"].includes(action.targets);
  const lacks = [
    action.refusal && h("p.refusal", {}, action.refusal.reason),
    h("p.muted", {}, advice(action)),
  ];
  return [
    h(
      "div.verdict",
      { class: request || action.power || found.error ? "ready" : null },
      h(
        "div.heading",
        {},
        h("h3", {}, title, action.cost && h("span.tag", { title: t("cost") }, action.cost.label)),
        mayGoAlone && button(t("noTarget"), () => perform([]), { class: "quiet" }),
        request &&
          !follows &&
          button(t("go"), () => perform(), { class: "primary", key: String(request.by) }),
        action.power && iconButton("close", t("putDown"), stepBack),
      ),
      powerChoices(action),
      request && action.placed && action.power?.area && caughtLine(),
      weighed && verdictView(weighed, catchesNobody(action)),
      weighed && intent.extras.hasDice && h("p.sampled", {}, t("withYourDice")),
      !request && problem(found.error),
      !request && action.power && lacks,
    ),
    request ? weighed && reasonsView(action, weighed) : !action.power && lacks,
    request && !targets.length && action.targets !== "none" && h("p.muted", {}, advice(action)),
    powerReach(action),
    action.help && h("p.help", {}, action.help),
  ];
}

/** @param {InHand} action */
function catchesNobody(action) {
  return Boolean(action.power?.area) && areaInHand()?.caught.length === 0;
}

function caughtLine() {
  const names = areaInHand()?.caught.map(nameOf).join(", ");
  if (names === undefined) return null;
  return h("p.catches", { role: "status" }, names ? t("catches", { names }) : t("catchesNobody"));
}

/** @param {InHand} action */
function advice(action) {
  if (action.name === "move") return t("adviceMove");
  const lacking = action.params.find((field) => field.required && !intent.params[field.name]);
  if (lacking)
    return t(lacking.type === "point" ? "advicePoint" : "adviceField", { field: lacking.label });
  if (action.placed && !action.power?.area) return t("advicePoint", { field: t("whereTo") });
  if (action.placed) return t(FINGER.matches ? "tapArea" : "adviceArea");
  if (FINGER.matches) return t("tapAdvice");
  if (gathering()) return t("adviceTargets");
  return `${t("adviceTarget")} ${takesSeveral() ? t("adviceSeveral") : ""}`;
}
