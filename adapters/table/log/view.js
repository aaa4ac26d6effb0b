/** The log: the latest card on top, with undo, redo and export. */

import { randomId } from "../../client/bridge.js";
import { parties } from "../../client/cards.js";
import { exportWarning } from "../pictures/controls.js";
import { intent } from "../play/intent.js";
import { waitingView } from "../play/waiting.js";
import { bridge, isGm } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { classes, h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { fieldsView } from "../ui/forms.js";
import { notify } from "../ui/notices.js";
import { language, t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button, icon, iconButton } from "../ui/widgets.js";
import { cardView } from "./card.js";
import { history, latestStanding, loadOlder, reverse, undoDownTo } from "./history.js";

/** @import { Entry } from "./history.js" */
/** @import { View } from "../ui/dom.js" */

/** Cards seldom change, and the page is redrawn at each step of a drag. */
const drawn = /** @type {WeakMap<Entry, {state: string, view: View}>} */ (new WeakMap());

/** A new card must be seen, but not at the price of the one that is being read. */
bridge.on("result", ({ cards }) => {
  if (cards.length && !document.querySelector(".entries:hover details[open]")) toTheLatest();
});

function toTheLatest() {
  document.querySelector(".entries")?.scrollTo({ top: 0 });
}

export function logView() {
  const { entries, more } = history;
  const hold = Boolean(bridge.rules?.settings.hold);
  return h(
    "section.log",
    { "aria-label": t("log") },
    h(
      "div.heading",
      {},
      h("h2", {}, t("log")),
      isGm() && [
        h(
          "label.chip",
          { title: t("holdHelp") },
          h("input", {
            type: "checkbox",
            checked: hold,
            onchange: () => bridge.request("configure", { settings: { hold: !hold } }),
          }),
          t("hold"),
        ),
        iconButton("undo", t("undoLast"), () => reverse("undo"), { disabled: !bridge.undo }),
        iconButton("redo", t("redo"), () => reverse("redo"), { disabled: !bridge.redo }),
        iconButton("save", t("export"), () => exportFrom(0)),
      ],
    ),
    waitingView(),
    h("p.spoken", { role: "status" }, entries[0] && caption(entries[0])),
    h(
      "div.entries",
      {},
      !entries.length && h("p.empty", {}, t("emptyLog")),
      entries.map(entryView),
      more && button(t("older"), loadOlder, { class: "quiet" }),
    ),
  );
}

/** @param {Entry} entry */
function caption({ cards: [card] }) {
  const outcome = card.outcome !== "done" && card.outcome_label;
  return [card.title, parties(card), outcome].filter(Boolean).join(", ");
}

/** @param {Entry} entry */
function entryView(entry) {
  const { seq, cards } = entry;
  const [undone, latest] = [history.undone.has(seq), latestStanding() === seq];
  const offered = cards.flatMap((card) => card.buttons);
  const own = undone ? [] : offered.filter(({ id }) => id !== "undo" && id !== "redo");
  const used = own.length ? usedButtons(seq) : [];
  const state = [undone, latest, language, used].join();
  const old = drawn.get(entry);
  if (old?.state === state) return old.view;
  const stands = !undone && !entry.reverses && offered.some(({ id }) => id === "undo");
  const more =
    isGm() &&
    h(
      "div.row",
      {},
      stands && !latest && button(t("undoToHere"), () => undoDownTo(seq), { class: "quiet" }),
      button(t("exportFromHere"), () => exportFrom(seq), { class: "quiet" }),
    );
  const view = h(
    "article.entry",
    {
      key: seq,
      "data-seq": seq,
      class: classes({ undone, minor: entry.reverses, turning: entry.do === "next" && !undone }),
    },
    cards.map((card) => cardView(card, more)),
    h(
      "div.row",
      {},
      undone && h("span.tag", {}, t("undone")),
      own.map(({ id, label }) =>
        used.includes(id)
          ? button([icon("tick"), label], () => {}, { disabled: true, title: t("doneAlready") })
          : button(label, () => press(entry, id), { class: used.length ? "quiet" : null }),
      ),
      stands && latest && button(t("undo"), () => undoDownTo(seq), { class: "quiet" }),
    ),
  );
  drawn.set(entry, { state, view });
  return view;
}

/**
 * The ids of a card's buttons whose work stands. Options replace each other, so of the buttons that
 * set them only the latest counts.
 * @param {number} seq
 */
function usedButtons(seq) {
  const presses = history.entries.filter(
    (each) =>
      String(each.id).startsWith(`press:${seq}:`) &&
      each.outcome !== "refused" &&
      !history.undone.has(each.seq),
  );
  const chosen = presses.find((each) => each.do === "configure");
  return presses
    .filter((each) => each.do !== "configure" || each === chosen)
    .map((each) => String(each.id).split(":")[2]);
}

/**
 * @param {Entry} entry
 * @param {string} id
 */
async function press({ seq, outcome }, id) {
  const latest = bridge.seq;
  if (outcome === "refused") intent.extras.takeAgain();
  // A result keeps its request's id, so any tab can tell from the log which button made it.
  const request = { id: `press:${seq}:${id}:${randomId()}`, seq, button: id };
  const result = await bridge.request("press", request);
  if (result.seq && result.seq <= latest) notify(t("doneAlready"));
  toTheLatest();
}

/** @param {number} seq The first result to export; 0 for the earliest that can be. */
function exportFrom(seq) {
  const choices = history.entries
    .map((entry) => ({ value: String(entry.seq), label: `${entry.seq}. ${caption(entry)}` }))
    .reverse();
  const fields = [
    spec("first", "choice", t("from"), {
      choices: [{ value: "0", label: t("theBeginning") }, ...choices],
      default: "0",
    }),
    spec("last", "choice", t("upTo"), {
      choices: [...choices, { value: "0", label: t("now") }],
      default: "0",
    }),
  ];
  const draft = { first: String(seq), last: "0" };
  openDialog({
    title: t("export"),
    body: () => [
      h("p", {}, t("exportHelp")),
      exportWarning(),
      fieldsView(fields, { id: "export", draft }),
    ],
    quick: true,
    accept: t("saveFile"),
    submit: async () => {
      const ends = [Number(draft.first), Number(draft.last) || bridge.seq];
      // A file of the whole log also has the table as it stands, which is what Load takes.
      const isWhole = draft.first === "0" && draft.last === "0";
      const stretch = isWhole ? {} : { first: Math.min(...ends), last: Math.max(...ends) };
      saveFile(`${bridge.address.table}.yaml`, (await bridge.request("export", stretch)).text);
    },
  });
}
