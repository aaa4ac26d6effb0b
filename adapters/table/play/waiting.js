/** What waits: the open question, and the actions in the queue behind it. */

import { parties } from "../../client/cards.js";
import { bridge, isGm } from "../session.js";
import { h } from "../ui/dom.js";
import { Surprise } from "../ui/surprise.js";
import { t } from "../ui/text.js";
import { button } from "../ui/widgets.js";
import { questionView } from "./question.js";

/** @import * as Wire from "../../client/protocol" */

const surprise = new Surprise();
/** @type {string[]} */
let tickets = [];

bridge.on("queue", (queue) => {
  const now = queue.map(({ ticket }) => ticket);
  surprise.ifRowsMoved(tickets, now);
  tickets = now;
});

/** @param {string} ticket */
function withdraw(ticket) {
  surprise.requireSeen();
  return bridge.request("withdraw", { ticket });
}

export function waitingView() {
  const queue = bridge.queue.filter(({ asking }) => !asking || !bridge.question);
  return h(
    "div.waiting",
    {},
    questionView(),
    queue.length > 0 &&
      h(
        "section.queue",
        { "aria-label": t("waitingForAnswer") },
        h("p", { role: "status" }, t("waitingForAnswer")),
        h("ul", {}, queue.map(entryView)),
      ),
  );
}

/** @param {Wire.WaitingAction} action */
export function actionName(action) {
  return [action.title, parties(action)].filter(Boolean).join(": ");
}

/** @param {Wire.WaitingAction} action */
function entryView(action) {
  const { ticket, details, asking } = action;
  return h(
    "li",
    { key: ticket },
    h(
      "span.grow",
      {},
      actionName(action),
      details?.map((detail) => h("span.muted", {}, ` · ${detail}`)),
    ),
    (isGm() || !asking) && button(t("withdraw"), () => withdraw(ticket)),
  );
}
