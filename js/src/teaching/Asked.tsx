/** In the prompt: the ways to answer a question. */
import { useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { MoveBox } from "../kit/MoveBox";
import { t } from "../kit/text";
import type { QuestionView } from "../protocol/lessons.gen";

export function Asked({ question: { choices } }: { question: QuestionView }) {
  const session = useSession();
  const [text, setText] = useState("");
  const answer = (given: string) => session.act({ type: "lesson", do: "answer", text: given });
  if (choices.length) {
    return (
      <>
        {choices.map(([choice, words]) => (
          <button key={choice} type="button" class="tw-button" data-answer={choice} onClick={() => answer(choice)}>
            <bdi>{words}</bdi>
          </button>
        ))}
      </>
    );
  }
  const check = () => text.trim() && answer(text);
  return (
    <>
      <MoveBox dir="ltr" aria-label={t("Your answer:")} text={text} onText={setText} onEnter={check} />
      <Control action="answer" kind="tw-primary" onClick={check}>
        {t("Check")}
      </Control>
    </>
  );
}
