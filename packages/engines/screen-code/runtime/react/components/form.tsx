import { type ComponentProps, useEffect, useState } from "react";
import { FormContext, type Send, useForm } from "../hooks/use-form";

/** Shows all its faults at their fields when it is sent, and awaits `onSubmit` once it has none. */
export function Form({ onSubmit, ...props }: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: Send }) {
  const [element, setElement] = useState<HTMLFormElement | null>(null);
  // The browser checks, and gives the values of, plain fields too.
  const form = useForm(onSubmit, () => (element?.reportValidity() ? new FormData(element) : undefined));
  const { refusals, rejected } = form;

  useEffect(() => {
    const faulty = refusals > 0 || rejected ? element?.querySelector<HTMLElement>("[aria-invalid=true]") : undefined;
    (faulty?.querySelector<HTMLElement>("[role=radio], [role=checkbox], input") ?? faulty)?.focus();
  }, [element, refusals, rejected]);

  return (
    <FormContext.Provider value={form}>
      <form
        ref={setElement}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          form.submit();
        }}
        {...props}
      />
    </FormContext.Provider>
  );
}
