/** The name of the button that holds it. The face beside it is a picture, whose loose words and numbers are not read. */
export function SpokenName({ name }: { name: string }) {
  // A new function each time, so that it sees the parts that each drawing adds.
  const hideFace = (self: Element | null) => {
    for (const part of self?.parentElement?.children ?? []) {
      if (part !== self && !part.hasAttribute("aria-hidden")) part.setAttribute("aria-hidden", "true");
    }
  };
  return <em ref={hideFace} class="tw-spoken" role="img" aria-label={name} />;
}
