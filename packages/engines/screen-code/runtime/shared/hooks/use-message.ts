import { useEffect, useState, useSyncExternalStore } from "react";
import { currentMessage, dismissError, showMessage, watchMessages } from "../lib/messages";

const NOTICE_MS = 5000;
/** The places that can show a message, the topmost last. */
let places: readonly object[] = [];
const listeners = new Set<() => void>();

function setPlaces(next: readonly object[]) {
  places = next;
  for (const listener of listeners) listener();
}

function onPlaces(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useMessage = () => useSyncExternalStore(watchMessages, currentMessage, () => undefined);

/** The message, if this is the place to show it. A dialog's place covers its page's. An error leaves with its place. */
export function useMessagePlace() {
  const [place] = useState({});
  const isTop = useSyncExternalStore(
    onPlaces,
    () => places[places.length - 1] === place,
    () => false,
  );
  const message = useMessage();

  useEffect(() => {
    setPlaces([...places, place]);
    return () => {
      setPlaces(places.filter((each) => each !== place));
      dismissError();
    };
  }, [place]);

  useEffect(() => {
    if (!isTop || !message || message.isError) return;
    const timer = setTimeout(() => showMessage(), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [isTop, message]);

  return isTop && message?.text ? message : undefined;
}
