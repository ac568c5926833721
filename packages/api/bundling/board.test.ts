import { cpSync } from "node:fs";
import { join } from "node:path";
import { Window } from "happy-dom";
import { afterEach, expect, test, vi } from "vitest";
import { useProjects } from "../testing/projects.ts";
import { bundleBoard } from "./board.ts";

const newProject = useProjects();
afterEach(() => vi.unstubAllGlobals());

function page() {
  const { document } = new Window();
  vi.stubGlobal("document", document);
  return document;
}

async function drawn(file: string, props = {}) {
  const { text } = bundleBoard(file, "acme.game");
  const board = await import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
  const element = document.createElement("div");
  board.default(element, { signal: new AbortController().signal, ...props });
  return element.innerHTML;
}

const WITH_HOOKS = `import { useState } from "preact/hooks";
  import { drawWith } from "turnlog/board";
  export default drawWith(({ ply }: { ply: number }) => <b>{useState(ply)[0]}</b>);`;

test("JSX, Preact and the kit need nothing installed", async () => {
  page();
  expect(await drawn(join(newProject({ "board.tsx": WITH_HOOKS }), "board.tsx"), { ply: 7 })).toBe(
    "<b>7</b>",
  );
});

test("a project's own Preact is the kit's too", async () => {
  page();
  const folder = newProject({ "board.tsx": WITH_HOOKS });
  const own = join(folder, "node_modules/preact");
  cpSync(join(import.meta.dirname, "../../../node_modules/preact"), own, { recursive: true });
  const copies = bundleBoard(join(folder, "board.tsx"), "").files.filter((file) =>
    /preact\.m?js$/.test(file),
  );
  expect(copies).toEqual([expect.stringContaining(own)]);
  expect(await drawn(join(folder, "board.tsx"), { ply: 7 })).toBe("<b>7</b>");
});

test("a project's tsconfig.json chooses another JSX library", async () => {
  page();
  const folder = newProject({
    "tsconfig.json": '{ "compilerOptions": { "jsx": "react-jsx", "jsxImportSource": "tags" } }',
    "node_modules/tags/jsx-runtime.js": "export const jsx = (tag) => 'A tag: ' + tag;",
    "src/board.jsx": "export default (element) => element.append(<hr />);",
  });
  expect(await drawn(join(folder, "src/board.jsx"))).toBe("A tag: hr");
});

test("JSON, pictures and styles come along, and an edited style sheet replaces the last", async () => {
  const document = page();
  for (const colour of ["red", "tan"]) {
    const folder = newProject({
      "board.mjs": `import size from "./size.json"; import king from "./king.png"; import "./board.css";
        export default (element) => element.append(size, " ", king);`,
      "size.json": "8",
      "king.png": "♔",
      "board.css": `b { color: ${colour}; background: url(./king.png) }`,
    });
    expect(await drawn(join(folder, "board.mjs"))).toMatch(/^8 data:image\/png/);
  }
  expect([...document.querySelectorAll("style")].map(({ textContent }) => textContent)).toEqual([
    expect.stringMatching(/color:tan;background:url\(.?data:image\/png/),
  ]);
});

test.each([
  ["imports nothing", "// Mine\nexport default () => {};\n"],
  ["has the word in a string", 'export default () => `\nimport x from "./y.js"`;'],
  [
    "was bundled for Node too",
    'export default () => globalThis.window ?? [require("fs"), import("module")];',
  ],
])("a module that %s is served as it is", (_, text) => {
  expect(bundleBoard(join(newProject({ "board.js": text }), "board.js"), "").text).toBe(text);
});

test.each([
  'export { default } from "./draw.js";',
  '/* Mine */ import draw from "./draw.js"; export default draw;',
  'export default () => import("./draw.js");',
])("%s is bundled", (text) => {
  const folder = newProject({ "board.js": text, "draw.js": "export default () => 'Drawn';" });
  expect(bundleBoard(join(folder, "board.js"), "").text).toContain("Drawn");
});

test.each([
  ["board.mjs", { "board.mjs": "\nexport default (;" }, "board.mjs:2"],
  ["board.ts", { "board.ts": '\n\nimport "./none.css";' }, "board.ts:3"],
  ["board.ts", { "board.ts": 'import "./cell.tsx";', "cell.tsx": "\n<b></i>" }, "cell.tsx:2"],
])("a mistake under %s is placed by its file and line", (board, files, place) => {
  expect(() => bundleBoard(join(newProject(files), board), "")).toThrow(`${place})`);
});
