import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, expect, test, vi } from "vitest";
import { games } from "../list.ts";
import { describeOptions, optionsSchemaOf, sayOf } from "../words.ts";
import Options from "./options.tsx";
import Generic from "./view.tsx";

afterEach(cleanup);

const say = sayOf(undefined);

/** Renders a form. The result reads the options as they would be sent. */
function form(schema) {
  let latest = {};
  function Host() {
    const [options, setOptions] = useState({});
    latest = options;
    return <Options {...{ options, schema, say }} players={2} onChange={setOptions} />;
  }
  render(<Host />);
  return () => JSON.parse(JSON.stringify(latest));
}

function type(label, value) {
  const field = screen.getByLabelText(label);
  fireEvent.input(field, { target: { value } });
  return field;
}

function View({ info, scene, match, ...given }) {
  const game = { info: { version: 1, translation: {}, ...info }, board: {}, rules: null };
  const table = {
    id: "id",
    game,
    match: { version: 1, counts: { deal: 1 }, ...match },
  };
  return (
    <Generic
      table={table}
      scene={scene}
      props={{ state: { total: 5 }, moves: [], viewer: 1, say, ...given }}
    />
  );
}

test("a game with no form gets one from its schema", () => {
  const properties = {
    size: { type: "integer", minimum: 3, default: 3 },
    variant: { enum: ["plain", "wild"] },
    gravity: { type: "boolean", default: true },
    first: { anyOf: [{ type: "integer" }, { const: "random" }] },
    walls: { type: "array" },
  };
  const sent = form({ type: "object", properties, required: ["variant"] });
  expect(sent()).toEqual({ variant: "plain" });
  type("size", "5");
  fireEvent.click(screen.getByLabelText("gravity"));
  type("first", "random");
  expect(type("walls", "[1,").validationMessage).toBe("This isn't valid JSON.");
  type("walls", "[1, 2]");
  expect(sent()).toEqual({ variant: "plain", size: 5, gravity: false, first: "random", walls: [1, 2] });
});

test("that form, and the summary of its options, use the game's own labels", () => {
  const game = {
    type: "acme.game",
    options: { type: "object", properties: { variant: { enum: ["plain", "wild"] } } },
    translation: { options: { variant: { title: "Вариант", values: { wild: "дикий" } } } },
  };
  games.value = [game];
  const sent = form(optionsSchemaOf(game));
  fireEvent.click(screen.getByLabelText("дикий"));
  expect([sent(), describeOptions(game.type, sent())]).toEqual([{ variant: "wild" }, "Вариант дикий"]);
});

test("a game with no board shows what each move drew", () => {
  const last = { before: null, move: { roll: true }, draw: { dice: [2, 3] } };
  render(<View scene={{ last, moves: [] }} />);
  expect(screen.getByText("last move: roll, drew dice (2, 3)")).toBeTruthy();
});

const UNLISTED = {
  info: {
    move: { type: "object", properties: { clue: { type: "string" } }, required: ["clue"] },
    translation: { fields: { clue: { title: "Подсказка" } } },
  },
  scene: { last: null, moves: null },
  active: true,
};

test("a move that can't be listed is typed into a form, which a rival's move doesn't empty", () => {
  const play = vi.fn();
  const at = (lastChange, since) => (
    <View {...UNLISTED} match={{ lastChange, active: [{ player: 1, since }] }} play={play} />
  );
  const { container, rerender } = render(at(4, 4));
  type("Подсказка", "otter");
  rerender(at(5, 4));
  fireEvent.submit(container.querySelector("form"));
  expect([play.mock.calls, screen.getByLabelText("Подсказка").value]).toEqual([
    [[{ clue: "otter" }]],
    "otter",
  ]);
  rerender(at(6, 6));
  expect(screen.getByLabelText("Подсказка").value).toBe("");
});

test("a match of an older version isn't given the newest's form", () => {
  render(<View {...UNLISTED} info={{ ...UNLISTED.info, version: 2 }} />);
  expect([screen.queryByLabelText("Подсказка"), screen.getByRole("textbox").tagName]).toEqual([
    null,
    "TEXTAREA",
  ]);
});
