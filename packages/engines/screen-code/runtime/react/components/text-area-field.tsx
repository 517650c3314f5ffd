import type { ComponentProps } from "react";
import { Textarea } from "@/components/ui/textarea";
import { type FieldProps, useField } from "../hooks/use-form";
import type { Rules } from "../lib/rules";
import { FormField } from "./form-field";

type Passed = Pick<ComponentProps<"textarea">, "placeholder" | "readOnly" | "rows" | "className">;

export function TextAreaField(props: FieldProps<string> & Rules & Passed) {
  const { value, change, commit, error } = useField(props, "");
  const { name, placeholder, required, disabled, readOnly, rows, minLength, maxLength } = props;
  return (
    <FormField {...props} error={error}>
      {(control) => (
        <Textarea
          {...control}
          {...{ name, placeholder, required, disabled, readOnly, rows, minLength, maxLength, value }}
          className={rows ? "field-sizing-fixed" : undefined}
          onChange={(event) => change(event.target.value)}
          onBlur={() => commit()}
        />
      )}
    </FormField>
  );
}
