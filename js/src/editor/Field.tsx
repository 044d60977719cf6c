import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

type Props = InputHTMLAttributes<HTMLInputElement> & { enter(typed: string): void };

/** A text box that keeps what is being typed, though the answer to an earlier edit arrives meanwhile. */
export function Field({ value, enter, ...rest }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...rest}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        setTyped(null);
        enter(event.currentTarget.value);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
