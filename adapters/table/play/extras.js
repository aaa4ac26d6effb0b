/** What may go with any action: real dice, the GM's own modifier, an overrule, secrecy. */

import { readNumber } from "../../client/values.js";
import { bridge, isGm } from "../session.js";
import { h } from "../ui/dom.js";
import { fieldsView } from "../ui/forms.js";
import { Mistake } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { t } from "../ui/text.js";
import { spec } from "../ui/values.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Preview } from "./previews.js" */
/** @import { Draft } from "../ui/values.js" */

const ONE_OFF = ["modifier", "reason", "force"];

/**
 * A draft whose `visibility` the browser remembers, for this person at this table.
 * @returns {Draft}
 */
export function lastingSecrecy() {
  const key = () =>
    `seenBy.${JSON.stringify([bridge.address.table, isGm() || bridge.welcome?.user])}`;
  /** For a browser that remembers nothing. @type {string | undefined} */
  let chosen;
  return {
    get visibility() {
      return recall(key()) ?? chosen;
    },
    set visibility(value) {
      remember(key(), (chosen = value));
    },
  };
}

/**
 * @param {Draft} draft
 * @param {string[]} names
 * @returns {Draft} What it held under them.
 */
function takeOut(draft, names) {
  const taken = Object.entries(draft).filter(([name]) => names.includes(name));
  for (const name of names) delete draft[name];
  return Object.fromEntries(taken);
}

export class Extras {
  /** Faces as typed, by dice label. @type {Draft} */ dice = {};
  /** Those that have a box. @type {Wire.ExpectedRoll[]} */
  #rolls = [];
  /** Whose they are. */
  #action = "";
  /** How often it has been emptied for another token or turn. */
  #cleared = 0;
  /** What a refused action last gave back. */
  #givenBack = "";

  /** @param {Draft} [own] */
  constructor(own = {}) {
    this.own = own;
  }

  /** Secrecy lasts until it is changed; the rest is for one action of one token, on this turn. */
  clear() {
    this.#cleared += 1;
    this.dice = {};
    for (const name of ONE_OFF) delete this.own[name];
  }

  /**
   * Empties the boxes whose contents go with a request.
   * @param {Record<string, any>} request
   * @returns {(result?: Wire.Result) => void} Call it with the result, or with none if it fails.
   */
  take(request) {
    const isMove = request.do === "move";
    const dice = takeOut(this.dice, Object.keys(request.dice ?? {}));
    const own = takeOut(this.own, isMove && !request.modifier ? ["force"] : ONE_OFF);
    const [cleared, left] = [this.#cleared, this.#typed()];
    return (result) => {
      if (cleared !== this.#cleared || left !== this.#typed()) return;
      if (!result || result.outcome === "refused") {
        Object.assign(this.dice, dice);
        Object.assign(this.own, own);
        this.#givenBack = this.#typed();
      } else if (isMove) {
        // It leaves the faces that it did not need for the blow that follows it.
        const lines = result.cards.flatMap((card) => card.lines);
        for (const { label } of lines) delete dice[label ?? ""];
        Object.assign(this.dice, dice);
      }
    };
  }

  /** A refused action is sent again from its card, with what was typed for it. */
  takeAgain() {
    if (this.#typed() === this.#givenBack) this.clear();
  }

  #typed() {
    const dice = Object.entries(this.dice).filter(([, text]) => text);
    return JSON.stringify([dice, ONE_OFF.map((name) => this.own[name] || null)]);
  }

  get hasDice() {
    return Object.values(this.dice).some((text) => text.trim());
  }

  get inUse() {
    const { visibility = "public", ...own } = this.own;
    return visibility !== "public" || Object.values({ ...this.dice, ...own }).some(Boolean);
  }

  /** As the fields of an action. */
  fields() {
    const { modifier = "", reason = "", force, visibility } = this.own;
    const typed = Object.entries(this.dice).filter(([, text]) => text.trim());
    return {
      dice: Object.fromEntries(typed.map(([label, text]) => [label, this.#faces(label, text)])),
      modifier: modifier.trim()
        ? { value: readNumber(modifier) ?? modifier, label: reason.trim() || null }
        : null,
      force,
      visibility,
    };
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  #faces(label, text) {
    // Fate dice are typed as they look: + 0 - -
    const plain = text.replace(/[−–]/g, "-");
    const signs = /^[\s,;0+-]+$/.test(plain) && /[+-]/.test(plain) && plain.match(/[0+-]/g);
    if (signs) return signs.map((sign) => "-0+".indexOf(sign) - 1);
    const faces = plain.split(/[\s,;]+/).filter(Boolean);
    const areFate = faces.every((face) => /^([+-]?1|0)$/.test(face));
    if (areFate || faces.every((face) => /^-?\d{1,6}$/.test(face))) return faces.map(Number);
    const roll = this.#rolls.find((each) => each.label === label)?.text ?? label;
    // `4+7` may be two dice, or one and its bonus.
    throw new Mistake(t(plain.includes("+") ? "plusInFaces" : "badFaces", { roll, text }));
  }

  /**
   * @param {string} id
   * @param {string} action Its name.
   * @param {Preview} preview Of the action, which lists its rolls.
   */
  view(id, action, { result, error }) {
    // An action's boxes stay while its next preview is on its way. One that is filled always does.
    if (result || error || action !== this.#action) {
      this.#action = action;
      const rolls = result?.rolls ?? [];
      const gone = this.#rolls.filter(({ label }) => !rolls.some((roll) => roll.label === label));
      this.#rolls = [...rolls, ...gone.filter(({ label }) => this.dice[label])];
    }
    const mayType = isGm() || bridge.rules?.settings.player_dice;
    const boxes = this.#rolls.map(({ label, text, sides }) =>
      spec(label, "text", text, { default: diceText(sides) }),
    );
    return [
      mayType &&
        boxes.length > 0 &&
        h(
          "fieldset.real-dice",
          {},
          h("legend", {}, t("realDice")),
          fieldsView(boxes, { id: `${id}-dice`, draft: this.dice }),
          h("p.help", {}, t("realDiceHelp")),
        ),
      fieldsView(ownFields(), { id: `${id}-own`, draft: this.own, terse: true }),
    ];
  }
}

/**
 * "2d6 1d4", in the order in which their faces are typed.
 * @param {number[]} sides
 */
function diceText(sides) {
  const starts = sides.flatMap((each, n) => (each === sides[n - 1] ? [] : n));
  return starts.map((at, n) => `${(starts[n + 1] ?? sides.length) - at}d${sides[at]}`).join(" ");
}

function ownFields() {
  const choices = [
    { value: "public", label: t("seenByAll") },
    { value: "private", label: t(isGm() ? "seenByGm" : "seenByUs") },
  ];
  const visibility = spec("visibility", "choice", t("seenBy"), { choices, default: "public" });
  if (!isGm()) return [visibility];
  return [
    spec("modifier", "int", t("ownModifier"), { default: 0, help: t("ownModifierHelp") }),
    spec("reason", "text", t("ownReason")),
    visibility,
    spec("force", "bool", t("overrule"), { help: t("overruleHelp") }),
  ];
}
