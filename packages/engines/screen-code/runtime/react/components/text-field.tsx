import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Input } from "@/components/ui/input";
import { type FieldProps, useField } from "../hooks/use-form";
import type { Rules } from "../lib/rules";
import { FormField } from "./form-field";

type Passed = Pick<ComponentProps<"input">, "placeholder" | "readOnly" | "inputMode" | "autoComplete" | "className">;

export function TextField({ icon: Icon, ...props }: FieldProps<string> & Rules & Passed & { icon?: LucideIcon }) {
  const { value, change, commit, error } = useField(props, "");
  const { name, type, placeholder, required, disabled, readOnly, min, max, minLength, maxLength, pattern } = props;
  const rules = {
    required,
    min,
    max,
    minLength,
    maxLength,
    pattern,
    step: props.step ?? (type === "number" ? "any" : undefined),
  };
  return (
    <FormField {...props} error={error}>
      {(control) => (
        <div className="relative">
          {Icon && (
            <Icon className="pointer-events-none absolute top-1/2 left-2.5 size-4 -translate-y-1/2 opacity-60" />
          )}
          <Input
            {...control}
            {...rules}
            {...{ name, type, placeholder, disabled, readOnly }}
            inputMode={props.inputMode}
            autoComplete={props.autoComplete}
            value={type === "file" ? undefined : value}
            className={Icon ? "pl-8" : undefined}
            onChange={(event) => change(event.target.value)}
            onBlur={() => commit()}
            onKeyDown={(event) => event.key === "Enter" && commit()}
          />
        </div>
      )}
    </FormField>
  );
}
