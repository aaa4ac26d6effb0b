/** Loading a scenario file or a ready fight. What would go is said before it goes. */

import { lookUp } from "../play/previews.js";
import { actionName } from "../play/waiting.js";
import { bridge } from "../session.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { pickFile } from "../ui/files.js";
import { fieldView } from "../ui/forms.js";
import { Mistake } from "../ui/notices.js";
import { t } from "../ui/text.js";
import { spec } from "../ui/values.js";
import { button } from "../ui/widgets.js";
import { worded } from "./scene-form.js";

/** @import * as Wire from "../../client/protocol" */

const WAYS = { keepParty: { keep: true }, addToTable: { replace: false }, replaceTable: {} };

/**
 * One click is enough where nothing would be lost.
 * @param {string} fight
 */
export async function loadFight(fight) {
  const request = { fight, ...WAYS.keepParty };
  const foreseen = await bridge.request("load", { ...request, preview: true });
  if (linesOf(foreseen).some((line) => line.kind === "warning")) loadScenario(fight);
  else await bridge.request("load", request);
}

/**
 * @param {string} [chosen] A ready fight.
 * @param {Awaited<ReturnType<typeof pickFile>>} [file] One that was dropped on the page.
 */
export function loadScenario(chosen = "", file = null) {
  const fight = spec("fight", "choice", t("readyFight"), { choices: bridge.rules?.fights ?? [] });
  const how = spec("how", "choice", t("loadHow"), {
    choices: worded("keepParty", "addToTable", "replaceTable"),
    default: "keepParty",
    help: `${t("loadHelp")} ${t(bridge.rules?.fault ? "loadIsFinal" : "loadCanBeUndone")}`,
  });
  /** @type {{fight: string, how: keyof WAYS}} */
  const draft = { fight: chosen, how: "keepParty" };
  const browse = async () => {
    file = (await pickFile()) ?? file;
    if (file) draft.fight = "";
  };
  const request = () => {
    const source = draft.fight ? { fight: draft.fight } : file && { data: file.data };
    return source && { ...source, ...WAYS[draft.how] };
  };
  openDialog({
    title: t("loadScenario"),
    body: () => [
      h("div.row", {}, button(t("openFile"), browse), h("strong", {}, !draft.fight && file?.name)),
      [fight, how].map((field) => fieldView(field, { id: "load", draft })),
      h("div.foreseen", { role: "status" }, consequences(request())),
    ],
    isReady: () => foresee(request()) !== null,
    quick: true,
    accept: t("load"),
    submit: async () => {
      const wanted = request();
      if (!wanted) throw new Mistake(t("needsScenario"));
      await bridge.request("load", wanted);
    },
  });
}

/**
 * What a load would do, or null until the server has said.
 * @param {Record<string, unknown> | null} request
 * @returns {{result?: Wire.Result, error?: string} | null}
 */
function foresee(request) {
  if (!request) return {};
  const found = lookUp("load", { ...request, preview: true });
  return found.result || found.error ? found : null;
}

/** @param {Record<string, unknown> | null} request */
function consequences(request) {
  const found = foresee(request);
  if (!found) return h("p.muted", {}, t("foreseeing"));
  if (!found.result) return found.error && h("p.problem", {}, found.error);
  const dropped = request?.replace === false ? [] : bridge.queue.map(actionName);
  return [
    linesOf(found.result).map(({ kind, text }) =>
      h(kind === "warning" ? "p.refusal" : "p", {}, text),
    ),
    dropped.length > 0 && h("p.refusal", {}, t("loadDrops", { actions: dropped.join("; ") })),
  ];
}

/** @param {Wire.Result} result */
function linesOf(result) {
  return result.cards.flatMap((card) => card.lines);
}
