import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Shows its children once the reader has come within half a screen of them. */
export function WhenNear({ children }: { children: ComponentChildren }): ComponentChildren {
  const [near, mark] = [useSignal(false), useRef<HTMLDivElement>(null)];
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => {
        near.value ||= seen.some(({ isIntersecting }) => isIntersecting);
      },
      { rootMargin: "50%" },
    );
    if (mark.current) observer.observe(mark.current);
    return () => observer.disconnect();
  }, []);
  return near.value ? children : <div ref={mark} />;
}
