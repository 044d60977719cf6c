import { t } from "./text";

export function botName(level: string): string {
  const names: Record<string, string> = {
    random: t("Random bot"),
    easy: t("Easy bot"),
    medium: t("Medium bot"),
    strong: t("Strong bot"),
  };
  return names[level] ?? t("Your function");
}
