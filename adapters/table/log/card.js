/** A card: who, whom, outcome and damage at a glance; opened, every die and modifier. */

import { faceText, modifierValue, parties, partiesTo, verdict, word } from "../../client/cards.js";
import { bridge, isGm } from "../session.js";
import { h } from "../ui/dom.js";
import { language, t } from "../ui/text.js";
import { idView } from "../ui/widgets.js";
import { glanceView, headline } from "./glance.js";

/** @import * as Wire from "../../client/protocol" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {Wire.Card} card
 * @param {Child} [more] What follows its lines when it is open.
 */
export function cardView(card, more = null) {
  const [who, check] = [parties(card), headline(card)];
  return h(
    "details.card",
    { class: `is-${card.outcome}` },
    h(
      "summary",
      {},
      h(
        "span.about",
        {},
        h("strong", {}, who || card.title),
        h(
          "span.muted",
          {},
          who && card.title,
          check && ` · ${verdict({ ...check, outcome_label: null }, language)}`,
          card.private && card.outcome !== "refused" && h("span.tag", {}, t("private")),
        ),
      ),
      card.outcome !== "done" && h("span.outcome", {}, card.outcome_label),
      card.damage > 0 && h("span.damage", { title: t("damageRoll") }, `−${card.damage}`),
      glanceView(card),
    ),
    h("div.lines", {}, ...card.lines.map((line) => lineView(line, card)), more),
  );
}

/**
 * @param {Wire.CardLine} line
 * @param {Wire.Card} card
 */
function lineView(line, card) {
  if (!["roll", "check", "damage", "advice"].includes(line.kind)) {
    const secret = line.secret && isGm() && h("span.tag", { title: t("secretHelp") }, t("secret"));
    return h("p.line", { class: `is-${line.kind}` }, line.text, secret, source(line));
  }
  const who = partiesTo(line);
  return h(
    "div.sum",
    {},
    h(
      "div.term.head",
      {},
      h(
        "span",
        {},
        line.text,
        who !== parties(card) && h("span.muted", {}, ` ${who}`),
        source(line),
      ),
      h(
        "span.value",
        {},
        line.outcome && h("span.outcome", { class: `is-${line.outcome}` }, line.outcome_label),
        line.kind === "roll" && dice(line.dice),
        line.total,
      ),
    ),
    line.kind === "check" &&
      h("div.term", {}, h("span", {}, line.formula), h("span.value", {}, dice(line.dice))),
    line.modifiers?.map(term),
    line.against != null && [
      h("div.term.head", {}, h("span", {}, t("against")), h("span.value", {}, line.against)),
      line.defence?.map(term),
    ],
  );
}

/** @param {Wire.CardModifier} modifier */
function term(modifier) {
  const tag = modifier.suppressed == null ? "span" : "s";
  const value = modifierValue({ ...modifier, dice: null }, language);
  return h(
    "div.term.modifier",
    { "data-rule": modifier.rule },
    h("span", {}, h(`${tag}.label`, {}, modifier.label), source(modifier)),
    h(`${tag}.value`, {}, value, dice(modifier.dice)),
    tag === "s" && h("span.why", {}, `${word(language, "suppressed")}: ${modifier.suppressed}`),
  );
}

/**
 * A rule's id starts with its plugin's.
 * @param {Pick<Wire.CardLine, "rule" | "basis">} from
 */
function source({ rule, basis }) {
  const id = rule?.split(".")[0] ?? "";
  const plugin = bridge.rules?.plugins.find((each) => each.id === id)?.name ?? "Rulebridge";
  return [
    basis && h("span.basis", {}, word(language, basis)),
    rule && idView(rule, t("ruleOf", { plugin })),
  ];
}

/** @param {Wire.Die[] | null | undefined} rolled */
function dice(rolled) {
  return rolled?.map((die) => {
    const { kept, success } = die;
    const sides = die.fate ? "F" : die.sides;
    const title = kept ? t(success ? "successDie" : "die", { sides }) : t("notKept", { sides });
    return h(
      kept ? "span.die" : "s.die",
      { title, class: success ? "success" : null },
      faceText(die),
    );
  });
}
