// What a heading says, in English or Russian. It is only evidence: a column's cells decide where it is silent.

const WHOLE_NAME =
  /^(((full|player|display) ?)?names?|(player|entrant|participant|employee|member|attendee)s?|username|person|people|nickname|ф\.? ?и\.? ?о\.?|имена|(игрок|участник|сотрудник)и?|фамилия,? (и )?имя( отчество)?|имя (и )?фамилия|имя (игрока|участника))$/;
const NAME_PART =
  /^((your|ваш[ае]) )?((first|last|given|family) ?name|surname|forename|имя|фамилия|отчество)$/;
const word = (pattern: string): RegExp => new RegExp(`(^|\\P{L})(${pattern})($|\\P{L})`, "u");
const OF_NAME = word("names?|ф\\.? ?и\\.? ?о|имя|фамилия|зовут");
const OF_PERSON = word("(player|participant|employee|member)s?|(игрок|участник|сотрудник)\\p{L}*");
const TEAM = "teams?|команд\\p{L}*";
const GROUP =
  "club|company|firm|employer|organi[sz]ation|department|dept\\.?|division|office|branch|group|school|class|(офис|филиал|департамент|клуб|компани|организаци|предприяти|фирм|отдел|подразделени|групп|школ|класс)\\p{L}*";
const just = (pattern: string): RegExp => new RegExp(`^(your |ваша? |название )?(${pattern})( ?name)?$`, "u");
const [JUST_TEAM, JUST_GROUP, OF_TEAM] = [just(TEAM), just(GROUP), word(`${TEAM}|${GROUP}`)];
const OF_OTHER = word(
  "e-?mail|mail|address|phone|mobile|time|timestamp|date|notes?|comments?|rating|number|no|id|(почт|адрес|телефон|врем|дат|примечани|комментари|рейтинг|номер)\\p{L}*",
);

/** A `group` is a company or the like. Those with "of" have the word among others, as "Team lead" does. */
export type Heading = "name" | "part" | "nick" | "of name" | "team" | "group" | "of team" | "other" | null;

export const NAMING: Heading[] = ["name", "part", "of name"];

export function headingOf(cell = ""): Heading {
  const text = cell
    .toLowerCase()
    .replace(/_/g, " ")
    .replace(/(\([^()]*\))?[\s:*?]*$/, "")
    .trim();
  if (WHOLE_NAME.test(text)) return "name";
  if (NAME_PART.test(text)) return "part";
  if (/^(nick|ник)$/.test(text)) return "nick";
  if (JUST_TEAM.test(text)) return "team";
  if (JUST_GROUP.test(text)) return "group";
  if (OF_TEAM.test(text) && !OF_PERSON.test(text)) return "of team";
  if (OF_OTHER.test(text) || /^(#|№.*|n)$/.test(text)) return "other";
  return OF_NAME.test(text) || OF_TEAM.test(text) ? "of name" : null;
}

/** Whether a heading promises the surname too. */
export function isFullName(cell = ""): boolean {
  return /full|ф\.? ?и\.? ?о|фамилия/i.test(cell);
}
