/** What the rivals did since one's last move. */
import { useSession } from "../kit/context";
import { Words } from "../kit/Words";

export function Recap() {
  const line = useSession().view.log.at(-1);
  return (
    <div class="tw-recap">
      {line && (
        <p class="tw-clamped">
          <Words spans={line.text} />
        </p>
      )}
    </div>
  );
}
