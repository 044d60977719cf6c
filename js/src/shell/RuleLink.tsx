import { useSession } from "../kit/context";
import { t } from "../kit/text";

export function RuleLink({ rule }: { rule: string }) {
  const session = useSession();
  return (
    <button
      type="button"
      class="tw-rule"
      title={t("Read rule {rule}", { rule })}
      onClick={() => session.showRule(rule)}
    >
      {rule}
    </button>
  );
}
