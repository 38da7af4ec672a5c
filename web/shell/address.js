// Writes the address. A browser refuses that for a while if it is done too often, as when a key is
// held down; Chromium silently, and Safari with an error. The last one must still get there.

let retry = 0;
addEventListener("popstate", () => clearTimeout(retry));

/**
 * @param {"pushState" | "replaceState"} method
 * @param {string} address
 * @param {import("./history.js").Ids} [ids] They come back with the address at Back and Forward.
 */
export function setAddress(method, address, ids) {
  const isSet = () =>
    address === location.hash && JSON.stringify(ids) === JSON.stringify(idsHere());
  clearTimeout(retry);
  try {
    if (!isSet()) history[method]({ ids }, "", address);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (!isSet()) retry = setTimeout(() => setAddress(method, address, ids), 500);
}

/**
 * Nothing for an address that has just been opened as a link.
 * @returns {import("./history.js").Ids | undefined}
 */
export const idsHere = () => history.state?.ids;
