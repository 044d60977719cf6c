/** A file in an iframe tells its parent how tall it is, so that the frame need not scroll. */
if (window.parent !== window) {
  const page = document.documentElement;
  const tell = () => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    window.parent.postMessage({ type: "tablewidgets:height", height }, "*");
  };
  new ResizeObserver(tell).observe(page);
  // The parent may begin to listen only once the frame has loaded.
  window.addEventListener("load", tell);
}
