import { useEffect, useState } from "react";
import { keepUnchanged, type Loaded, type Loaders, loadAll, type Status } from "../lib/loading";
import { showError } from "../lib/messages";
import type { Params } from "../lib/paths";

/** What a view takes, whoever loads its data. */
export interface DataProps<Data> {
  /** Absent until it has loaded. `status` then says why. */
  data?: Data;
  status?: Status;
  /** Asks for the data again, after an action or a failure. */
  onReload?: () => void;
}

/** Loads a page's data, and again when its parameters change. While it reloads, the old data stays. */
export function usePageData<Given extends Loaders>(given: Given, params: Params = {}): DataProps<Loaded<Given>> {
  const [loaders] = useState(given);
  const address = JSON.stringify(params);
  const [request, setRequest] = useState({ hadData: false });
  const [result, setResult] = useState<{ address: string; data?: Loaded<Given>; status?: Status }>();

  useEffect(() => {
    let isCurrent = true;
    loadAll(loaders, JSON.parse(address)).then(
      (data) =>
        isCurrent &&
        setResult((old) => ({ address, data: keepUnchanged(old?.data, data), status: data ? undefined : "empty" })),
      (error) => {
        if (!isCurrent) return;
        if (request.hadData) showError(error);
        setResult((old) => (old?.data && old.address === address ? old : { address, status: "error" }));
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [loaders, address, request]);

  const { data, status } = result?.address === address ? result : { data: undefined, status: "loading" as const };
  function onReload() {
    if (!data) setResult(undefined);
    setRequest({ hadData: Boolean(data) });
  }
  return { data, status, onReload };
}
