import type { ComponentChildren } from "preact";
import type { League } from "../../../../../packages/match/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { LinkBox } from "../../../ui/link-box.tsx";
import { ReachWarning } from "../../../ui/reach-warning.tsx";

const t = wordsOf("leagueHostSignUp");

export default function SignUp({
  league,
  link,
  onClose,
}: {
  league: League;
  link: string;
  onClose(): void;
}): ComponentChildren {
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <LinkBox kind="invite" label={t("label")} link={link} text={league.title} />
      <ReachWarning link={link} />
    </Dialog>
  );
}
