import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordsOf } from "../platform/i18n.ts";
import { explain } from "../platform/problems.ts";

const t = wordsOf("loading");

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The outcome of `load`, which starts again when an input changes and is aborted when no longer wanted. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (value) => wanted.signal.aborted || setLoaded({ value }),
      (error: unknown) => wanted.signal.aborted || setLoaded({ error }),
    );
    return () => {
      wanted.abort();
      setLoaded({});
    };
  }, inputs);
  return loaded;
}

/** Stands in for something that is on its way or failed to come. A reload also mends a page left from an older release. */
export function Pending({ error }: { error?: unknown }): ComponentChildren {
  if (!error) return <p class="muted loading">{t("loading")}</p>;
  return (
    <div class="note row" role="alert">
      <p>{explain(error)}</p>
      <button type="button" onClick={() => location.reload()}>
        {t("retry")}
      </button>
    </div>
  );
}

/** A component whose script is fetched when it is first shown. A `quiet` one leaves no stand-in meanwhile. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  quiet?: boolean,
): (props: Props) => ComponentChildren {
  let Known: ComponentType<Props> | undefined;
  return (props) => {
    const { value, error } = useLoaded(load, []);
    Known ??= value?.default;
    return Known ? (
      <Known {...props} />
    ) : quiet && !error ? (
      <span class="loading" hidden />
    ) : (
      <Pending error={error} />
    );
  };
}
