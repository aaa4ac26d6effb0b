/** Why there is no connection. A browser tells a page nothing, so this names the likeliest cause. */

/** @import { Bridge } from "../client/bridge.js" */

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE =
  /^(10(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2}|[^.]+|.+\.local)$/;

/**
 * @param {Bridge} bridge
 * @returns {Promise<string>} A key under `cause` in `lang/`.
 */
export async function causeOf({ status, address }) {
  if (status !== "offline") return status;
  const { hostname, protocol } = new URL(address.socket);
  const safari = /^((?!chrome|chromium|android).)*safari/i.test(navigator.userAgent);
  if (location.protocol === "https:" && protocol === "ws:") {
    if (!LOOPBACK.test(hostname)) return "mixed-content";
    if (safari) return "safari";
  }
  if (reach(hostname) < reach(location.hostname)) {
    const permission = await localNetworkPermission(LOOPBACK.test(hostname));
    if (permission && !window.isSecureContext) return "insecure-page";
    if (permission && permission !== "granted") return "local-network";
  }
  return "server-down";
}

/** How far out a host is: this machine, its network, or the internet. @param {string} hostname */
function reach(hostname) {
  if (LOOPBACK.test(hostname)) return 0;
  return PRIVATE.test(hostname) ? 1 : 2;
}

/** Null in a browser that has no such permission. @param {boolean} loopback */
async function localNetworkPermission(loopback) {
  for (const name of [loopback ? "loopback-network" : "local-network", "local-network-access"]) {
    try {
      return (await navigator.permissions.query({ name: /** @type {PermissionName} */ (name) }))
        .state;
    } catch {
      // It goes by another name in this browser, or by none.
    }
  }
  return null;
}
