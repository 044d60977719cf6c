/** Tells one browser from another, where a server shows the same notebook to many people. */

const KEY = "tablewidgets visitor";

/** Empty on the server's own computer, where every browser is the one user's. */
export function visitor(): string {
  if (["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) return "";
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, fresh);
    return localStorage.getItem(KEY) ?? fresh;
  } catch {
    return fresh;
  }
}
