import { useLayoutEffect, useState } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { Choice, drawWith } from "./index.ts";

function mounted() {
  const unmounted = vi.fn();
  const draw = drawWith(({ ply }) => {
    const [first] = useState(ply);
    useLayoutEffect(() => unmounted, []);
    return `${first} to ${ply}`;
  });
  return { draw, unmounted, element: document.createElement("div") };
}

test("a component keeps its state between draws, and leaves for good when the signal aborts", () => {
  const { draw, unmounted, element } = mounted();
  const stay = new AbortController();
  for (const ply of [1, 2]) draw(element, { ply, signal: stay.signal });
  expect(element.textContent).toBe("1 to 2");
  stay.abort();
  draw(element, { ply: 3, signal: stay.signal });
  expect(element.textContent).toBe("");
  expect(unmounted).toHaveBeenCalledOnce();
});

test("only the latest signal unmounts it", () => {
  const { draw, element } = mounted();
  const [earlier, later] = [new AbortController(), new AbortController()];
  draw(element, { ply: 1, signal: earlier.signal });
  draw(element, { ply: 2, signal: later.signal });
  earlier.abort();
  expect(element.textContent).toBe("1 to 2");
  later.abort();
  expect(element.textContent).toBe("");
});

test("radio groups that are drawn apart have different names", () => {
  const draw = drawWith(() => <Choice legend="Size" options={[[3, "3"]]} value={3} onChange={() => {}} />);
  const names = [document.createElement("div"), document.createElement("div")].map((element) => {
    draw(element, { signal: new AbortController().signal });
    return element.querySelector("input").name;
  });
  expect(names[0]).not.toBe(names[1]);
});

test("a draw that an effect causes comes after the one under way", () => {
  const [element, { signal }] = [document.createElement("div"), new AbortController()];
  const draw = drawWith(({ draft }) => {
    useLayoutEffect(() => draw(element, { draft: "saved", signal }), []);
    return <p>{draft}</p>;
  });
  draw(element, { draft: "none", signal });
  expect(element.innerHTML).toBe("<p>saved</p>");
});
