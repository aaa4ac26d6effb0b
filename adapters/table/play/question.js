/** The question that an action waits on. It stays in sight on every screen. */

import { SAVE_QUESTION, takesWords } from "../../client/questions.js";
import { cardView } from "../log/card.js";
import { bridge, isGm } from "../session.js";
import { h, redraw } from "../ui/dom.js";
import { fieldView } from "../ui/forms.js";
import { Surprise } from "../ui/surprise.js";
import { labelOf, t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button } from "../ui/widgets.js";

let due = 0;
let draft = { answer: "" };
/** @type {ReturnType<typeof setInterval> | undefined} */
let clock;

const newQuestion = new Surprise();

/**
 * @param {string} id
 * @param {{value?: string, cancel?: boolean}} given
 */
function answer(id, given) {
  newQuestion.requireSeen();
  bridge.answer(id, given);
}

bridge.on("question", (question) => {
  newQuestion.happens();
  clearInterval(clock);
  draft = { answer: "" };
  due = question?.seconds ? Date.now() + 1000 * question.seconds : 0;
  if (due) clock = setInterval(redraw, 1000);
});

export function questionView() {
  const { question } = bridge;
  if (!question) return null;
  const { id, options, users } = question;
  const rejects = question.name === "approve"; // which has a button of its own for that
  const [asked, ...rolled] = (isGm() ? question.text : question.player_text).split("\n");
  const mayGiveDice = isGm() || bridge.rules?.settings.player_dice;
  const box = question.name === SAVE_QUESTION ? "yourFaces" : "yourAnswer";
  const seconds = Math.max(Math.ceil((due - Date.now()) / 1000), 0);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (draft.answer.trim()) answer(id, { value: draft.answer });
  };
  // The focus goes to the panel and not to a button, where a stray Enter would answer.
  const mounted = (/** @type {HTMLElement} */ node) =>
    document.activeElement?.matches("input, textarea") || node.focus();
  return h(
    "section.question",
    { key: id, role: "alertdialog", "aria-labelledby": "question", tabindex: -1, mounted },
    h("h2", { id: "question" }, asked),
    rolled.map((line) => h("p.rolled", {}, line)),
    isGm() && users.length > 0 && h("p.muted", {}, t("alsoAsked")),
    question.cards.map((card) => cardView(card)),
    (takesWords(question) || (question.free && mayGiveDice)) &&
      h(
        "form.inline",
        { onsubmit },
        fieldView(spec("answer", "text", t(box)), { id: "question", draft }),
        h("button.button", {}, t("answer")),
      ),
    h(
      "div.row",
      {},
      options.map(({ value, label }) =>
        button(label, () => answer(id, { value }), {
          class: value === question.default ? "primary" : null,
        }),
      ),
      isGm() &&
        !rejects &&
        button(t("callOff"), () => answer(id, { cancel: true }), { class: "quiet" }),
    ),
    due > 0 &&
      h("p.help", {}, t("defaultIn", { seconds, answer: labelOf(options, question.default) })),
  );
}
