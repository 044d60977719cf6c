/** Abyss in the position editor. */
import "./editor.css";
import type { EditorArt, FaceProps } from "../../editor/art";
import { useEditor } from "../../editor/context";
import { Pile } from "../../editor/Pile";
import { Stepper } from "../../editor/Stepper";
import { useSession } from "../../kit/context";
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Tinted } from "../../kit/Icon";
import { t } from "../../kit/text";
import { classes } from "../../kit/util";
import { Card } from "./Card";
import { faceDown, raceOf, useAbyss, worthOf } from "./data";
import { LocationFace, LordFace, locationClass } from "./faces";

const KINDS: Record<string, "lord" | "location"> = { lords: "lord", removed: "lord", locations: "location" };

function Face({ piece, small, spare, state, palette = "" }: FaceProps) {
  const { lords, locations } = useAbyss().components;
  const [{ phone }, { part }] = [useSession(), useEditor()];
  const [lord, tile] = [lords[piece], locations[piece]];
  if (piece === UNKNOWN) {
    const kind = KINDS[palette];
    const chip = small || (spare && (kind || palette === "tokens"));
    return chip ? <Unknown class="tw-chip" label={faceDown(kind)} /> : <Card id={piece} kind={kind} />;
  }
  if (lord && (small || spare)) {
    const { under, assassinated } = (state ?? {}) as { under?: string | null; assassinated?: boolean };
    return (
      <span class={classes("tw-chip tw-lordlet", `tw-${lord.guild}`, assassinated && "tw-assassinated")}>
        <Icon name={assassinated ? "no" : under ? "location" : lord.guild} />
        <span>{lord.title}</span>
        {under ? <i>{locations[under]?.title ?? UNKNOWN}</i> : lord.points}
        {lord.keys > 0 && !under && !assassinated && <Icon name="key" class="tw-keyed" />}
      </span>
    );
  }
  if (lord) {
    return (
      <span class={`tw-piece tw-lord tw-${lord.guild}`}>
        <LordFace name={piece} cut />
      </span>
    );
  }
  if (tile) {
    const brief = small || spare || part<"pile">("locations").pieces.length > (phone ? 7 : 3);
    return (
      <span class={classes("tw-piece", locationClass(tile), brief && "tw-brief")}>
        <LocationFace name={piece} brief={brief} />
      </span>
    );
  }
  if (raceOf(piece) === "token") {
    return (
      <span class="tw-chip">
        <Icon name="monster-token" />
        {worthOf(piece)}
      </span>
    );
  }
  if (small) {
    return (
      <span class={`tw-chip tw-${raceOf(piece)}`}>
        <Tinted name={raceOf(piece)} />
        {worthOf(piece) || null}
      </span>
    );
  }
  return <Card id={piece} />;
}

function Shelf() {
  const piles = useEditor()
    .ids(() => true)
    .filter((id) => id.startsWith("council."));
  return (
    <>
      <Pile id="track" />
      <section>
        <h3 class="tw-label">{t("Threat")}</h3>
        <Stepper id="threat" />
      </section>
      <section class="tw-ed-council">
        <h3 class="tw-label">{t("Council")}</h3>
        <div>
          {piles.map((id) => (
            <Pile key={id} id={id} small heading={<Tinted name={id.replace("council.", "")} />} />
          ))}
        </div>
      </section>
    </>
  );
}

const Court = () => <Pile id="court" />;
const Locations = () => <Pile id="locations" />;

export const editor: EditorArt = {
  Face,
  scene: "scene-deep",
  regions: () => [
    { id: "shelf", name: t("Allies"), icon: "explore", parts: /^(track|council|threat)/, View: Shelf },
    { id: "court", name: t("Court"), icon: "crown", parts: /^court/, View: Court },
    { id: "sites", name: t("Locations"), icon: "location", parts: /^locations/, View: Locations },
  ],
};
