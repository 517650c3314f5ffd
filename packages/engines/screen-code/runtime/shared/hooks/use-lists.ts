import { useState } from "react";

/** The lists of the page's data, with the items that were added and removed here. A list that loads anew starts afresh. */
export function useLists() {
  const [edited, setEdited] = useState(new Map<unknown, readonly unknown[]>());

  function change(list: readonly unknown[] | undefined, edit: (items: readonly unknown[]) => unknown[]) {
    if (list) setEdited((old) => new Map(old).set(list, edit(old.get(list) ?? list)));
  }
  return {
    itemsOf: <Item>(list: readonly Item[] = []) => (edited.get(list) ?? list) as readonly Item[],
    add: <Item>(list: readonly Item[] | undefined, item: Item) => change(list, (items) => [...items, item]),
    remove: <Item>(list: readonly Item[] | undefined, item: Item) =>
      change(list, (items) => items.filter((each) => each !== item)),
  };
}
