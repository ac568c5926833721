import { act } from "@testing-library/preact";
import { onTestFinished } from "vitest";
import { wordingOf } from "../../wording.ts";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** An element that a draw function fills as on the site: each time from a fresh copy of the props' data. */
function stage(game, draw) {
  const element = document.body.appendChild(document.createElement("div"));
  const stay = new AbortController();
  function leave() {
    act(() => stay.abort());
    element.remove();
  }
  onTestFinished(leave);
  function show({ language = "en", ...props }) {
    const { say } = wordingOf(game, language);
    act(() => draw(element, { ...props, ...copy(props), language, say, signal: stay.signal }));
  }
  return { element, show, leave };
}

/** Draws a game's board in play, with its legal moves. Props that are left out are those of seat 1 at ply 0. */
export function openBoard(game, module, first) {
  const { element, show, leave } = stage(game, module.default);
  const kept = { draft: null, settings: {} };
  let latest = first;
  function keep(changed) {
    Object.assign(kept, changed);
    redraw(latest);
  }
  function redraw(props) {
    latest = props;
    const { options, state = null, turn = [1], names = ["Anna", "Boris"].slice(0, game.players.min) } = props;
    const position = { options, state, players: names.length, turn: turn[0] };
    show({
      ...{
        phase: state ? "playing" : "preparing",
        state,
        turn,
        names,
        ply: 0,
        viewer: 1,
        facing: props.viewer === undefined ? 1 : props.viewer,
        first: 1,
      },
      ...{ moves: state ? game.rules.moves(position) : [], active: !!state, queued: [], prepared: [] },
      ...{ last: null, hint: null, result: null, sides: null, setup: null, play() {}, prepare() {} },
      ...kept,
      saveDraft: (draft) => keep({ draft }),
      saveSettings: (settings) => keep({ settings }),
      ...props,
    });
  }
  redraw(first);
  return { element, redraw, leave, kept };
}

/** Draws a game's options form. The result reads the options as they would be sent. */
export function openForm(game, module, props = {}) {
  const { show } = stage(game, module.drawOptions);
  let latest = {};
  function onChange(options) {
    latest = options;
    show({ players: 2, forOthers: false, ...props, options, onChange });
  }
  onChange(latest);
  return () => copy(latest);
}
