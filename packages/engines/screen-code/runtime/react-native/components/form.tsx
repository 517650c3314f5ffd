import type { ReactNode } from "react";
import { FormContext, type Send, useForm } from "../hooks/use-form";

/** Shows all its faults at their fields when it is sent, and awaits `onSubmit` once it has none. */
export function Form({ onSubmit, children }: { onSubmit: Send; children?: ReactNode }) {
  const form = useForm(onSubmit, (members) => Object.fromEntries(members.map(({ name, value }) => [name, value])));
  return <FormContext.Provider value={form}>{children}</FormContext.Provider>;
}
