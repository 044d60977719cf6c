import { useSession } from "../kit/context";
import { t } from "../kit/text";

export function RuleLink({ rule }: { rule: string }) {
  const session = useSession();
  if (!session.allows("rules")) return <span class="tw-rule">{rule}</span>;
  return (
    <button
      type="button"
      class="tw-rule"
      title={t("Read rule {rule}", { rule })}
      onClick={() => session.read({ rule })}
    >
      {rule}
    </button>
  );
}
