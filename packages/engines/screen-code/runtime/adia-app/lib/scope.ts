// What a fragment's script can name: its data, its fields' live values, its dialogs and its lists.
import { keepUnchanged, type Loaders, loadAll, type Status } from "./loading";
import { showError } from "./messages";
import type { Params } from "./paths";

export type Scope = Record<string, unknown>;
type Functions = Record<string, (scope: Scope) => unknown>;

export interface Script {
  /** The functions of data.js that the fragment needs. */
  data?: Loaders;
  /** The first value of each field that something else follows. */
  lives?: Functions;
  /** Whether each dialog, and each other part that a control shows and hides, shows at first. */
  dialogs?: Record<string, boolean>;
  switches?: Record<string, boolean>;
  /** What the markup's data attributes name. */
  shows?: Functions;
  does?: Functions;
}

export type Dialog = ReturnType<typeof dialogOf>;

function dialogOf(atFirst: boolean, update: () => void) {
  const set = (given?: unknown[]) => {
    dialog.given = given;
    update();
  };
  const dialog = {
    /** What it was opened with, while it is open. */
    given: atFirst ? ([] as unknown[]) : undefined,
    open: (...given: unknown[]) => set(given),
    close: () => set(),
    toggle: (...given: unknown[]): void => set(dialog.given ? undefined : given),
  };
  return dialog;
}

/** In a list it shows for each item by itself. */
function switchOf(atFirst: boolean, update: () => void) {
  const shown = new Map<unknown, boolean>();
  const isShown = (item?: unknown) => shown.get(item) ?? atFirst;
  const set = (item: unknown, value: boolean) => {
    shown.set(item, value);
    update();
  };
  return {
    isShown,
    open: (item?: unknown) => set(item, true),
    close: (item?: unknown) => set(item, false),
    toggle: (item?: unknown) => set(item, !isShown(item)),
  };
}

/** The data's lists, with the items that were added and removed here. */
function listsOf(update: () => void) {
  const edited = new Map<unknown, unknown[]>();
  const itemsOf = (list: unknown[] = []) => edited.get(list) ?? list;
  const set = (list: unknown[] | undefined, items: unknown[]) => {
    edited.set(list, items);
    update();
  };
  return {
    itemsOf,
    add: (list: unknown[] | undefined, item: unknown) => set(list, [...itemsOf(list), item]),
    remove: (list: unknown[] | undefined, item: unknown) =>
      set(
        list,
        itemsOf(list).filter((each) => each !== item),
      ),
  };
}

/** `update` is called after each change. While the data reloads, the old data stays. */
export function scopeOf(script: Script, params: Params, update: () => void): Scope {
  let requests = 0;
  const setStatus = (status?: Status) =>
    Object.assign(scope, {
      isLoading: status === "loading",
      isAbsent: status === "empty",
      hasFailed: status === "error",
    });

  async function load(loaders: Loaders) {
    const request = ++requests;
    if (!scope.data) setStatus("loading");
    try {
      const data = await loadAll(loaders, params);
      if (request !== requests) return;
      scope.data = keepUnchanged(scope.data, data);
      setStatus(data ? undefined : "empty");
    } catch (error) {
      if (request !== requests) return;
      if (scope.data) showError(error);
      else setStatus("error");
    }
    update();
  }

  const scope: Scope = {
    params,
    lists: listsOf(update),
    navigate: (path: string) => location.assign(`#${path}`),
    back: () => history.back(),
    onReload() {
      if (script.data) load(script.data);
      update();
    },
  };
  for (const [name, atFirst] of Object.entries(script.dialogs ?? {})) scope[name] = dialogOf(atFirst, update);
  for (const [name, atFirst] of Object.entries(script.switches ?? {})) scope[name] = switchOf(atFirst, update);
  for (const [name, initial] of Object.entries(script.lives ?? {})) {
    let changed: { value: unknown } | undefined;
    const set = (value: unknown) => {
      changed = { value };
      update();
    };
    Object.defineProperty(scope, name, { get: () => (changed ? changed.value : initial(scope)), set });
  }
  if (script.data) load(script.data);
  return scope;
}

/** A scope with more names, such as a list's item. */
export const within = (scope: Scope, more: Scope): Scope =>
  Object.create(scope, Object.getOwnPropertyDescriptors(more));
