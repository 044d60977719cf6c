/**
 * Where a file keeps things. It throws where the browser allows none. JupyterLab's viewer gives a file a new address
 * each time, so what it kept there for good would only fill the storage.
 */
export function storage(): Storage {
  return location.protocol === "blob:" ? sessionStorage : localStorage;
}
