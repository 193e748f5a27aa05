// What a link carries after its "#". Browsers do not send that part, so it is in no proxy's log.

/**
 * `file` is a set-up, `key` is the secret from the server's console, and `joins` says that the name is known already.
 * @typedef {{file?: string, key?: string, joins?: boolean}} Carried
 */

/** Returns what a link carries. A full stop or a bracket after it does no harm. @param {string} link @returns {Carried} */
export function carriedBy(link) {
  const fragment = link.slice(link.indexOf("#") + 1);
  /** @param {string} name */
  const value = (name) => fragment.match(new RegExp(`(?:^|&)${name}=([\\w-]+)`))?.[1];
  return { file: value("setup"), key: value("host"), joins: Boolean(value("join")) };
}

/** Returns what this page's address carries, and takes it out so that it is not passed on by mistake. */
export function takeFromAddress() {
  const carried = carriedBy(location.hash);
  if (location.hash) history.replaceState(null, "", location.pathname);
  return carried;
}

/** @param {string} path @param {Carried} carried */
export function linkTo(path, { file, key, joins }) {
  const parts = [file && `setup=${file}`, key && `host=${key}`, joins && "join=1"].filter(Boolean);
  return parts.length ? `${path}#${parts.join("&")}` : path;
}
