/** Reading a file that the user picks, and handing one back. */

import { Mistake } from "./notices.js";
import { t } from "./text.js";

// The server drops a connection that sends a frame of 8 MB.
const MOST_BYTES = 3_000_000;

/** @returns {Promise<{name: string, text: string} | null>} Null if the user cancels. */
export async function pickFile() {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: ".yaml,.yml,.json,.txt" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  if (!file) return null;
  if (file.size > MOST_BYTES) throw new Mistake(t("fileTooBig", { name: file.name }));
  return { name: file.name, text: decode(new Uint8Array(await file.arrayBuffer())) };
}

/**
 * Notepad also saves UTF-16 and, on a Russian Windows, code page 1251.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
