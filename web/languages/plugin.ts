// The site is built once for each language into one folder, so that no reader downloads the other's words.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { type Plugin, parseSync, Visitor } from "vite";
import type { Language } from "../src/platform/language.ts";

const ENTRY = /(?<=<script type="module"[^>]* src=")[^"]+/;

/** Puts one language's strings in place of each `translated({ en, ru })`. */
export function inLanguage(language: Language): Plugin {
  return {
    name: "in-language",
    apply: "build",
    enforce: "pre",
    config: () => ({ define: { "import.meta.env.BUILT_IN": JSON.stringify(language) } }),
    transform(code: string, id: string): string | null {
      if (!/\.tsx?$/.test(id) || !code.includes("translated")) return null;
      const parts: string[] = [];
      let copied = 0;
      new Visitor({
        CallExpression({ callee, arguments: [by], start, end }): void {
          if (callee.type !== "Identifier" || callee.name !== "translated") return;
          const strings = (by?.type === "ObjectExpression" ? by.properties : []).find(
            (property) => "key" in property && "name" in property.key && property.key.name === language,
          );
          if (!strings || !("value" in strings))
            throw new Error(`${id} must write out \`${language}\` in \`translated\`.`);
          parts.push(code.slice(copied, start), code.slice(strings.value.start, strings.value.end));
          copied = end;
        },
      }).visit(parseSync(id, code).program);
      return parts.join("") + code.slice(copied);
    },
  };
}

/** For the English build, which comes second: gives the page a script that chooses between the two. */
export function choosingLanguage(): Plugin {
  let page = "";
  let ru: string | undefined;
  const entryOfPage = (): string | undefined => ENTRY.exec(readFileSync(page, "utf8"))?.[0];
  const beside = (entry = ""): string => entry.replace("/assets/", "./");
  return {
    name: "choosing-language",
    apply: "build",
    renderStart({ dir = "" }): void {
      page = join(dir, "index.html");
      ru = entryOfPage();
    },
    writeBundle({ dir = "" }): void {
      const { outputFiles } = buildSync({
        entryPoints: [fileURLToPath(new URL("boot.ts", import.meta.url))],
        bundle: true,
        minify: true,
        format: "esm",
        write: false,
        define: { ENTRIES: JSON.stringify({ en: beside(entryOfPage()), ru: beside(ru) }) },
      });
      const script = outputFiles[0]?.text ?? "";
      const path = `/assets/boot-${createHash("sha256").update(script).digest("hex").slice(0, 8)}.js`;
      writeFileSync(join(dir, path), script);
      writeFileSync(page, readFileSync(page, "utf8").replace(ENTRY, path));
    },
  };
}
