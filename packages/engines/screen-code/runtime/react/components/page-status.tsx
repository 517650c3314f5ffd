import type { ReactNode } from "react";
import type { Status } from "../lib/loading";
import { SmallButton } from "./small-button";
import { Spinner } from "./spinner";

interface Props extends Partial<Record<Status, ReactNode>> {
  status?: Status;
  onRetry?: () => void;
}

/** Stands in place of a page's data while there is none. A state that is not given has a plain default. */
export function PageStatus({ status = "loading", onRetry, ...given }: Props) {
  const plain = {
    loading: <Spinner label="Loading…" />,
    empty: <p className="opacity-70">Nothing was found.</p>,
    error: (
      <div role="alert" className="flex flex-col items-start gap-3">
        This could not be loaded.
        <SmallButton className="border px-3" onClick={onRetry}>
          Try again
        </SmallButton>
      </div>
    ),
  };
  return given[status] ?? plain[status];
}
