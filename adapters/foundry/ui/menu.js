/** A token's actions, or the table's, as the server lists them, with the odds before the roll. */

/** @import * as Wire from "../../client/protocol" */
/** @import { MenuItem } from "../../client/powers.js" */
import { isAutopilots } from "../../client/autopilot.js";
import { randomId } from "../../client/bridge.js";
import { asAction, deedOf, powerField, priceText } from "../../client/powers.js";
import { tokenOf } from "../geometry.js";
import { ask } from "../relay.js";
import { targetIds, visibilityNow } from "../targets.js";
import { button, el, explain, icon, language, t } from "../text.js";
import { lineElement } from "./card.js";
import { fieldRow } from "./fields.js";
import { Panel } from "./panel.js";
import { openStats } from "./stats-window.js";

/** Foundry has its own way to do these: a drag, and the tracker. */
export const ELSEWHERE = new Set([
  "move",
  "start",
  "next",
  "end",
  "join",
  "leave",
  "set-initiative",
]);
/** Beyond so many fields, those that only a GM may set are folded away. */
const FEW_FIELDS = 4;

/** @type {ActionMenu | null} */
let open = null;

/**
 * @param {TokenDocument.Implementation | null} token Null for the actions of the whole table.
 * @param {string} [wanted] The item to open it at.
 * @param {Record<string, unknown>} [params] What has been chosen for it already.
 */
export async function openMenu(token, wanted, params = {}) {
  const [old, menu] = [open, new ActionMenu(token, params)];
  menu.wanted = wanted;
  open = menu;
  await old?.close({ animate: false });
  if (open === menu) await menu.render({ force: true });
}

/**
 * An area takes the user's targets, or else a point on the map.
 * @param {Wire.PowerView} power
 */
function powerItem(power) {
  const item = asAction(power, language());
  const point = power.area
    ? powerField("at", "point", t("menu.point"), { help: t("menu.point-hint") })
    : powerField("at", "point", t("menu.where-to"), { required: true });
  return power.aimed ? { ...item, params: [...item.params, point] } : item;
}

class ActionMenu extends Panel {
  /** One id for as long as the menu is open, so that it can act only once. */
  #id = randomId();
  /** @type {Pick<Wire.ActionsMessage, "actions" | "powers" | "left"> | undefined} */ #menu;
  /** @type {MenuItem | undefined} */ #chosen;
  /** @type {Record<string, unknown>} */ #params;
  /** @type {string | undefined} */ wanted;
  #together = false;
  #typedIn = false;
  #previews = 0;
  #odds = el("div", { className: "rulebridge-odds", "aria-live": "polite" });

  /**
   * @param {TokenDocument.Implementation | null} token
   * @param {Record<string, unknown>} params
   */
  constructor(token, params) {
    super({
      classes: ["rulebridge-menu"],
      window: { title: token ? t("menu.title", { name: token.name }) : t("menu.table") },
    });
    this.token = token;
    this.#params = params;
    const hook = Hooks.on(
      "targetToken",
      (user) => void (user.isSelf && this.rendered && this.render()),
    );
    this.subscriptions.push(() => Hooks.off("targetToken", hook));
  }

  /** @override */
  async draw() {
    this.#menu ??= await ask("actions", { token: this.token?.uuid });
    const { actions: listed = [], powers = [], left = [] } = this.#menu ?? {};
    const actions = listed.filter((action) => !ELSEWHERE.has(action.name) && !isAutopilots(action));
    const usable = powers.filter((power) => power.usable).map(powerItem);
    this.#chosen ??= [...actions, ...usable].find(({ name }) => name === this.wanted);
    if (this.wanted && !this.#chosen) throw new Error(t("sheet.no-action"));
    const chosen = (this.#chosen ??= actions.find(({ refusal }) => !refusal) ?? actions[0]);
    if (!chosen) return [el("p", {}, t("menu.none"))];
    void this.#preview();
    const figures = left.map(({ label, value }) => el("span", {}, `${label}: ${value}`));
    return [
      figures.length > 0 &&
        el("p", { className: "rulebridge-left" }, el("b", {}, t("menu.left")), figures),
      el(
        "div",
        { className: "rulebridge-actions" },
        actions.map((action) => this.#choice(action)),
      ),
      usable.length > 0 &&
        el(
          "div",
          { className: "rulebridge-actions rulebridge-powers" },
          usable.map((item) => this.#choice(item)),
        ),
      chosen.help && el("p", { className: "hint" }, chosen.help),
      this.#targetLine(chosen),
      el("div", { className: "rulebridge-fields" }, this.#fields(chosen)),
      this.#odds,
      el(
        "div",
        { className: "rulebridge-buttons" },
        button([icon("dice-d20"), chosen.label], () => this.#act(), {
          name: "act",
          className: "rulebridge-primary",
          disabled: this.#lacksTarget(),
        }),
        game.user.isGM &&
          this.token &&
          button([icon("pen"), t("stats.open")], () =>
            Promise.all([this.close({ animate: false }), openStats(this.token)]),
          ),
      ),
    ];
  }

  /** @param {MenuItem} action */
  #choice(action) {
    const choose = () => {
      [this.#chosen, this.#params] = [action, {}];
      this.#odds.replaceChildren();
      return this.render();
    };
    const price = action.power && priceText(action.power, language());
    return button(price ? `${action.label} (${price})` : action.label, choose, {
      name: `choose-${action.name}`,
      className: action.refusal ? "rulebridge-refused-choice" : null,
      title: action.refusal?.reason ?? action.help,
      "aria-pressed": action.name === this.#chosen?.name,
    });
  }

  /** @param {Wire.ActionView} action */
  #targetLine({ targets }) {
    const names = targetIds()
      .map((id) => tokenOf(id)?.name)
      .join(", ");
    if (this.#lacksTarget())
      return el("p", { className: "rulebridge-problem" }, t("menu.needs-target"));
    return (
      targets !== "none" && !this.#pointed() && names && el("p", {}, t("menu.targets", { names }))
    );
  }

  /** A power that is given a point finds its own targets. */
  #pointed() {
    return Boolean(this.#chosen?.power?.area && this.#params.at);
  }

  #lacksTarget() {
    if (this.#pointed()) return false;
    return ["one", "many"].includes(this.#chosen?.targets ?? "") && !targetIds().length;
  }

  /** @param {Wire.ActionView} action */
  #fields({ params }) {
    const rowOf = (/** @type {Wire.FormField} */ field) =>
      fieldRow(field, {
        value: this.#params[field.name],
        onChange: (value) => {
          this.#params[field.name] = value;
          this.#typedIn = true;
          void (this.#chosen?.power && field.name === "at" ? this.render() : this.#preview());
        },
      });
    const folded =
      params.length > FEW_FIELDS && params.some((f) => f.open)
        ? params.filter((f) => !f.open && !f.required)
        : [];
    const count = this.#selected().length;
    const together = {
      name: "together",
      label: t("menu.together", { count }),
      type: /** @type {const} */ ("bool"),
    };
    return [
      count > 1 &&
        fieldRow(together, {
          value: this.#together,
          onChange: (value) => (this.#together = value),
        }),
      ...params.filter((field) => !folded.includes(field)).map(rowOf),
      folded.length > 0 && el("details", {}, el("summary", {}, t("menu.more")), folded.map(rowOf)),
    ];
  }

  #selected() {
    const ids = canvas.tokens?.controlled.map((token) => token.document.uuid) ?? [];
    return this.token && ids.includes(this.token.uuid) ? ids : [];
  }

  #request() {
    const together = this.#together && this.#selected().length;
    return {
      ...(this.#chosen && deedOf(this.#chosen, this.#params)),
      by: together ? this.#selected() : this.token?.uuid,
      target: this.#chosen?.targets === "none" || this.#pointed() ? [] : targetIds(),
      visibility: visibilityNow(),
    };
  }

  async #preview() {
    const turn = ++this.#previews;
    const unfilled = this.#chosen?.params.some(
      ({ name, required }) => required && this.#params[name] == null,
    );
    const problem = (/** @type {unknown} */ text) => [
      el("p", { className: "rulebridge-problem" }, explain(text)),
    ];
    /** @param {{odds: string, each: string[], refusal?: string, cards: Wire.Card[]}} preview */
    const drawn = ({ odds, each, refusal, cards: [card] }) => {
      if (refusal) return problem(refusal);
      const lines = card?.lines.filter(({ kind }) => kind === "advice" || kind === "warning") ?? [];
      const whole = odds && lines.some(({ kind }) => kind === "advice") ? [odds] : [];
      const chances = (this.#chosen?.power && each.length ? each : whole).map((text) =>
        el("p", { className: "rulebridge-chances" }, text),
      );
      return [...chances, ...lines.map((line) => lineElement(line, card, false))];
    };
    const request = { ...this.#request(), language: language() };
    const shown =
      unfilled || this.#lacksTarget() ? [] : await ask("preview", request).then(drawn, problem);
    if (turn === this.#previews) this.#odds.replaceChildren(...shown);
  }

  /**
   * It closes at once: the action may wait on a question, and its result comes in chat. If the
   * action comes to nothing, what was typed comes back, unless another menu has been opened since.
   */
  async #act() {
    const acting = ask("act", { ...this.#request(), id: this.#id, label: this.#chosen?.label });
    let stands = false;
    try {
      const [{ outcome }] = await Promise.all([acting, this.close({ animate: false })]);
      stands = outcome !== "refused";
    } finally {
      if (!stands && this.#typedIn && open === this)
        await openMenu(this.token, this.#chosen?.name, this.#params);
    }
  }
}
