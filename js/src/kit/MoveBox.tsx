import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

interface Props extends Pick<InputHTMLAttributes, "dir" | "placeholder" | "aria-label"> {
  text: string;
  suggestions?: string[];
  onText(text: string): void;
  onEnter(): void;
}

/** A box for typing a move. */
export function MoveBox({ text, suggestions, onText, onEnter, ...rest }: Props) {
  const [list] = useState(() => `tw-moves-${Math.random().toString(36).slice(2)}`);
  const enter = (event: Event) => {
    event.preventDefault();
    onEnter();
  };
  return (
    <form class="tw-typed" onSubmit={enter}>
      {/* A sandbox lets no form submit, but Enter still clicks this. */}
      <button type="submit" hidden onClick={enter} />
      <input
        {...rest}
        name="move"
        list={suggestions && list}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((move) => (
            <option key={move} value={move} />
          ))}
        </datalist>
      )}
    </form>
  );
}
