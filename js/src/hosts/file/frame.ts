/** What a file does in an iframe. It tells its parent how tall it is, so that the frame need not scroll. */
if (window.parent !== window) {
  const page = document.documentElement;
  const tell = () => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    window.parent.postMessage({ type: "tablewidgets:height", height }, "*");
  };
  new ResizeObserver(tell).observe(page);
  // The parent may begin to listen only once the frame has loaded.
  window.addEventListener("load", tell);
  // JupyterLab's viewer sets a base address, so a link to a heading would load the file anew.
  document.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest?.<HTMLAnchorElement>('a[href^="#"]');
    if (link && document.querySelector("base")) link.href = new URL(link.hash, location.href).href;
  });
}
