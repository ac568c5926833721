import type { ComponentChildren } from "preact";
import { type Chosen, ROLES, type Role, widthOf } from "../../../../../packages/client/names/index.ts";
import { wordsOf } from "../../../platform/i18n.ts";
import type { Plan } from "./plan.ts";
import "./layout.css";

const t = wordsOf("leagueNewLayout");

/** Enough to see the header and some people under it. */
const PEOPLE_SHOWN = 4;
const MOST_COLUMNS = 26;

/** The top of the list as a table, where the organiser says what each column is and where the people start. */
export function Layout({ plan, choose }: { plan: Plan; choose(layout: Chosen): void }): ComponentChildren {
  const { rows, layout, skipped, mayBeWhole } = plan;
  const { firstLine, wholeLines } = layout;
  const top = rows.slice(0, rows.filter(({ line }) => line < firstLine).length + PEOPLE_SHOWN);
  const width = Math.min(widthOf(rows), MOST_COLUMNS);
  const roles = Array.from({ length: width }, (_, index): Role => layout.columns[index] ?? "skip");
  function assign(index: number, role: Role): void {
    // Columns of teams' members don't mix with a column of names or of teams.
    const instead = (other: Role): Role =>
      role === "members" && (other === "name" || other === "team")
        ? role
        : other === "members" && (role === "name" || role === "team")
          ? role === "name"
            ? "team"
            : "name"
          : other === "team" && role === "team"
            ? "skip"
            : other;
    choose({ columns: roles.map((other, at) => (at === index ? role : instead(other))) });
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="league-layout" aria-label={t("title")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("start")}</th>
              {roles.map((role, index) => (
                <th key={index} scope="col" class={role}>
                  <select
                    aria-label={t("column", { number: index + 1 })}
                    value={role}
                    onChange={({ currentTarget }) => assign(index, currentTarget.value as Role)}
                  >
                    {ROLES.map((one) => (
                      <option key={one} value={one}>
                        {t(one)}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {top.map(({ line, cells }, at) => (
              <tr key={at} class={skipped.includes(line) ? "passed" : ""}>
                <td>
                  {line !== top[at - 1]?.line && (
                    <label class="check">
                      <input
                        type="radio"
                        name="first-line"
                        aria-label={t("startAt", { line })}
                        checked={line === firstLine}
                        onChange={() => choose({ firstLine: line })}
                      />
                      {line}
                    </label>
                  )}
                </td>
                {roles.map((role, index) => (
                  <td key={index} class={role}>
                    <bdi>{cells[index]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {(wholeLines || (mayBeWhole && width > 1)) && (
        <label class="check">
          <input
            type="checkbox"
            checked={wholeLines}
            onChange={() => choose({ wholeLines: !wholeLines, columns: undefined })}
          />
          {t("wholeLines")}
        </label>
      )}
    </>
  );
}
