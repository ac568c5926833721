import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { customGame } from "../../describe/game-info.ts";
import { nameOf } from "../../describe/wording.ts";
import { translated } from "../../platform/i18n.ts";
import type { Table } from "../../play/table.ts";
import { onDemand } from "../../ui/loading.tsx";
import { report } from "../../ui/notice.tsx";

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
  const { match, view, seats, setup } = table;
  const holder = useSignal(0);
  const sending = useSignal(false);
  const schema = customGame(match.type)?.setup;
  const seat = seats.find((held) => !match.prepared.includes(held));
  const hidden = view.rules ? view.rules.reveal?.(match.options) : schema;
  const submitted = seats.length === 1 && !seat ? setup.value : null;

  if (!view.Setup || !hidden || match.result || !(seat || submitted)) {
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

  async function submit(chosen: object): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    setup.value = chosen;
    await table.command((api) => api.prepare(chosen), seat).catch(report);
    sending.value = false;
  }
  const viewer = seat ?? seats[0] ?? 1;
  return (
    <view.Setup
      key={viewer}
      options={match.options}
      viewer={viewer}
      schema={schema}
      submitted={submitted}
      onSubmit={submit}
    />
  );
}
