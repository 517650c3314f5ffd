import { type ComponentProps, useContext } from "react";
import { useAction, type Work } from "../hooks/use-action";
import { FormContext, type Send } from "../hooks/use-form";
import { Button } from "./button";

type Props = Omit<ComponentProps<typeof Button>, "onPress">;

/** A button that awaits what it does, and is busy meanwhile. */
export function ActionButton({ onPress, ...props }: Props & { onPress: Work }) {
  const { isBusy, run } = useAction();
  return <Button {...props} aria-busy={isBusy} onPress={() => run(onPress)} />;
}

/** A button that checks and sends its form. With `onSubmit`, it sends the form there in place of the form's own. */
export function SubmitButton({ onSubmit, ...props }: Props & { onSubmit?: Send }) {
  const form = useContext(FormContext);
  return <Button {...props} aria-busy={form?.isBusy} onPress={() => form?.submit(onSubmit)} />;
}
