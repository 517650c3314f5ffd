import type { ReactNode } from "react";
import type { Status } from "../lib/loading";
import { Button } from "./button";
import { Stack } from "./layout";
import { Spinner } from "./spinner";
import { Paragraph } from "./text";

interface Props extends Partial<Record<Status, ReactNode>> {
  status?: Status;
  onRetry?: () => void;
}

/** Stands in place of a screen's data while there is none. A state that is not given has a plain default. */
export function PageStatus({ status = "loading", onRetry, ...given }: Props) {
  const plain = {
    loading: <Spinner label="Loading…" />,
    empty: <Paragraph muted>Nothing was found.</Paragraph>,
    error: (
      <Stack role="alert" align="start" gap={3}>
        <Paragraph>This could not be loaded.</Paragraph>
        <Button label="Try again" onPress={onRetry} />
      </Stack>
    ),
  };
  return given[status] ?? plain[status];
}
