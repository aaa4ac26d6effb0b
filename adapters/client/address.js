/** The connection string: the GM's or a player's link, `http://host:port/#table=…&key=…`. */

/**
 * @typedef {object} Address
 * @property {string} page The server's page, with no key.
 * @property {string} socket
 * @property {string} table
 * @property {string} key
 */

/**
 * Reads a connection string as people paste it: `http` or `ws`, with spaces or quotes round it.
 * @param {string} text
 * @returns {Address | null}
 */
export function parseAddress(text) {
  const found = /(http|ws)(s?):\/\/([^\s#"<>]+)#([^\s"<>“”«»]+)/i.exec(text);
  if (!found) return null;
  const fields = new URLSearchParams(found[4]);
  const [table, key] = [fields.get("table"), fields.get("key")?.replace(/\W+$/, "")];
  const rest = `${found[2].toLowerCase()}://${found[3].replace(/(\/ws)?\/?(\?.*)?$/, "")}`;
  try {
    new URL(`http${rest}`);
  } catch {
    return null;
  }
  return table && key ? { page: `http${rest}/`, socket: `ws${rest}/ws`, table, key } : null;
}

/**
 * The key goes in the fragment, which a browser sends to no server.
 * @param {Omit<Address, "socket">} address
 */
export function formatAddress({ page, table, key }) {
  return `${page}#table=${encodeURIComponent(table)}&key=${key}`;
}
