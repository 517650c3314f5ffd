import { type ComponentProps, type MouseEvent, useContext } from "react";
import { Button } from "@/components/ui/button";
import { useAction, type Work } from "../hooks/use-action";
import { FormContext, type Send } from "../hooks/use-form";

type Props = Omit<ComponentProps<typeof Button>, "onClick" | "onSubmit">;

/** Unlike `disabled`, these leave the focus where it is. */
const busy = (isBusy?: boolean) =>
  isBusy ? { "aria-busy": true, "aria-disabled": true, style: { opacity: 0.6, cursor: "progress" } } : {};

/** The second half of a double click. A key such as 7 or + is pressed twice on purpose. */
const isRepeat = ({ detail, currentTarget }: MouseEvent) => detail > 1 && (currentTarget.textContent?.length ?? 0) > 2;

/** A button that awaits what it does, and is busy meanwhile. */
export function ActionButton({ onClick, ...props }: Props & { onClick: Work }) {
  const { isBusy, run } = useAction();
  return (
    <Button
      type="button"
      {...props}
      {...busy(isBusy)}
      onClick={(event: MouseEvent) => isRepeat(event) || run(onClick)}
    />
  );
}

/** A button that checks and sends its form. With `onSubmit`, it sends the form there in place of the form's own. */
export function SubmitButton({ onSubmit, ...props }: Props & { onSubmit?: Send }) {
  const form = useContext(FormContext);
  function press(event: MouseEvent) {
    if (isRepeat(event)) event.preventDefault();
    else if (onSubmit) form?.submit(onSubmit);
  }
  return <Button type={onSubmit ? "button" : "submit"} {...props} {...busy(form?.isBusy)} onClick={press} />;
}
