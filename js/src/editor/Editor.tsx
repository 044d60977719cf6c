/** The position editor, in place of all but the header. Python holds the position and finds its faults. */
import "./layouts.css";
import "./editor.css";
import "./palettes.css";
import { useState } from "preact/hooks";
import { useSession } from "../kit/context";
import { UNKNOWN, Unknown } from "../kit/FaceDown";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import type { EditorArt } from "./art";
import { EditorContext, type Hands, useEditor } from "./context";
import { Exits } from "./Exits";
import icons from "./icons.svg";
import { Laptop, Phone, PhoneBar } from "./layouts";
import { Parts } from "./Parts";
import { Tray } from "./Tray";

const PlainBoard = () => <Parts area="board" />;
const PLAIN: EditorArt = {
  Face: ({ piece }) => {
    const name = useEditor().nameOf(piece);
    return piece === UNKNOWN ? (
      <Unknown class="tw-chip tw-ed-plain" label={name} />
    ) : (
      <span class="tw-chip tw-ed-plain">{name}</span>
    );
  },
  regions: (parts) =>
    parts.some(({ area }) => area === "board")
      ? [{ id: "plain", name: t("Board"), icon: "cards", parts: /^/, View: PlainBoard }]
      : [],
};

export function Editor({ art = PLAIN }: { art?: EditorArt }) {
  const { view, phone } = useSession();
  const [hands, setHands] = useState<Hands>({
    tray: null,
    flipping: false,
    tool: "move",
    lifted: null,
    pane: null,
    unfolded: false,
  });
  const set = (changes: Partial<Hands>) => setHands((now) => ({ ...now, ...changes }));
  const { tray } = hands;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !(tray || hands.lifted || hands.flipping)) return;
    event.stopPropagation();
    tray?.opener.focus({ preventScroll: true });
    set({ tray: null, lifted: null, flipping: hands.flipping && tray !== null });
  };
  const onClick = (event: MouseEvent) => {
    const inside = event.composedPath().some((at) => at instanceof Element && at.matches(".tw-ed-tray, .tw-ed-pile"));
    if (tray && !inside) set({ tray: null });
  };
  // The keyboard's focus must not go on beneath the palette.
  const onFocusIn = (event: FocusEvent) => {
    const target = event.target as Element;
    if (tray && target.matches(":focus-visible") && !target.closest(".tw-ed-tray, .tw-ed-open")) set({ tray: null });
  };
  return (
    <EditorContext.Provider value={{ ...hands, art, set }}>
      {/* The markup is our own icon file, never anyone's text. */}
      <div class="tw-sprites" dangerouslySetInnerHTML={{ __html: icons }} />
      <Exits />
      <section
        class={classes("tw-editor", hands.flipping && "tw-ed-flipping")}
        aria-label={t("Position editor")}
        onKeyDown={onKeyDown}
        onClick={onClick}
        onFocusIn={onFocusIn}
      >
        {phone ? <Phone /> : <Laptop />}
        {tray && view.editor?.parts[tray.part] && <Tray key={tray.part} {...tray} />}
      </section>
      {phone && <PhoneBar />}
    </EditorContext.Provider>
  );
}
