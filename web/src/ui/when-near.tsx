import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Shows its children once the reader has come within a margin of them: by default half a screen. */
export function WhenNear({
  margin = "50%",
  children,
}: {
  margin?: string;
  children: ComponentChildren;
}): ComponentChildren {
  const [near, mark] = [useSignal(false), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => {
        near.value ||= seen.some(({ isIntersecting }) => isIntersecting);
      },
      { rootMargin: margin },
    );
    if (mark.current) observer.observe(mark.current);
    return () => observer.disconnect();
  }, []);
  return near.value ? children : <div ref={mark} />;
}
