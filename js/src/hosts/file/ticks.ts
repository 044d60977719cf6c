/** Ticks off each lesson in a course's contents. A tick follows its lesson, whichever table shows that. */
export function followLessons(): void {
  const links = [...document.querySelectorAll<HTMLElement>("[data-tw-tick]")];
  if (!links.length) return;
  const update = () => {
    const tables = [...document.querySelectorAll<HTMLElement>(".tw-live > [data-lesson-id]")];
    for (const link of links) {
      const showing = tables.filter(({ dataset }) => dataset.lessonId === link.dataset.twTick);
      if (!showing.length) continue;
      const done = showing.some(({ dataset }) => dataset.done === "true");
      link.dataset.done = String(done);
      link.querySelector(".tw-said-done")?.toggleAttribute("hidden", !done);
    }
  };
  const watcher = new MutationObserver(update);
  for (const slot of document.querySelectorAll(".tw-live")) {
    watcher.observe(slot, { childList: true });
  }
}
