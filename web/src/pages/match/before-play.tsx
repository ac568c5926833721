import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { nameOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { onDemand } from "../../ui/loading.tsx";

const t = translated({
  en: {
    pass: (name: string) => `Pass the device to ${name}`,
    secret: "The setup is secret, so everyone else looks away.",
    ready: "It's me, show my side",
    rules: "How to play",
  },
  ru: {
    pass: (name) => `Передайте устройство: ${name}`,
    secret: "Расстановка тайная, поэтому остальные отворачиваются.",
    ready: "Это я, показать поле",
    rules: "Как играть",
  },
});

const Rules = onDemand(() => import("../../describe/rules.tsx"));

/** The hidden placement if there is one to make, and otherwise the rules, to read while waiting. */
export default function BeforePlay({ table }: { table: Table }): ComponentChildren {
  const { match, view, seats, session } = table;
  const holder = useSignal(0);
  const seat = seats.find((held) => table.allows("prepare", held));
  // Another device may have handed in a different setup first.
  const setup = session.setup.value ?? table.unsent.find((command) => command.action === "prepare")?.setup;
  const submitted = (seats.length === 1 && !seat && setup) || null;

  if (!view.Setup || match.result || !(seat || submitted)) {
    return (
      <section class="sheet stack">
        <h2>{t.rules}</h2>
        <Rules type={match.type} />
      </section>
    );
  }
  if (seat && seats.length > 1 && holder.value !== seat) {
    return (
      <section class="sheet stack hand-over">
        <h2>{t.pass(nameOf(match, seat))}</h2>
        <p>{t.secret}</p>
        <button
          type="button"
          class="primary large"
          onClick={() => {
            holder.value = seat;
          }}
        >
          {t.ready}
        </button>
      </section>
    );
  }

  const viewer = seat ?? seats[0] ?? 1;
  return (
    <view.Setup
      key={viewer}
      options={match.options}
      viewer={viewer}
      submitted={submitted}
      onSubmit={(chosen) => table.send({ action: "prepare", setup: chosen }, viewer)}
    />
  );
}
