/**
 * Keeps the page live while the browser translates it.
 *
 * A translator swaps text nodes for `<font>` elements, and Preact would go on writing to nodes that have left the
 * page. So each one is put back, blank, beside its translation. When anything else then changes in that element, it
 * drops its translations and gets its own words back, for the translator to take up again.
 */
export function surviveTranslation(root: Element): void {
  const blanked = new WeakMap<Node, string>();

  function keep(text: Text, { target, nextSibling }: MutationRecord): void {
    // Some translators move the node itself into their element.
    text.replaceWith(text.data);
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    blanked.set(text, text.data || (blanked.get(text) ?? ""));
    text.data = "";
  }

  function restore(parent: Node | null): void {
    for (const node of [...(parent?.childNodes ?? [])]) {
      if (isTranslation(node)) node.remove();
      else if (blanked.has(node)) node.nodeValue ||= blanked.get(node) ?? "";
      blanked.delete(node);
    }
  }

  const observer = new MutationObserver((records) => {
    const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    const parents = new Set(translated.map(({ target }) => target));
    // Newest first, so that each record's neighbours are back where it saw them.
    for (const record of records.reverse()) {
      const { target } = record;
      if (parents.has(target)) {
        for (const node of record.removedNodes) if (node instanceof Text) keep(node, record);
      } else if (blanked.delete(target)) restore(target.parentNode);
      else if (!parents.size) restore(target);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function isTranslation(node: Node): boolean {
  return node.nodeName === "FONT";
}
