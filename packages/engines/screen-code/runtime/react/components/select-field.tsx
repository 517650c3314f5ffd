import { ChevronDownIcon } from "lucide-react";
import { type FieldProps, useField } from "../hooks/use-form";
import { type Choice, choicesOf } from "../lib/choices";
import { FormField } from "./form-field";

interface Props extends FieldProps<string> {
  options: readonly Choice[];
  placeholder?: string;
  className?: string;
}

export function SelectField({ options, placeholder = "Select…", ...props }: Props) {
  const { value, choose, error } = useField(props, "");
  const { name, required, disabled, defaultValue = "" } = props;
  const choices = choicesOf(options);
  // A value that is no option must not turn into the first one.
  if (!choices.some((choice) => choice.value === defaultValue))
    choices.unshift({ value: defaultValue, label: defaultValue || placeholder });
  return (
    <FormField {...props} error={error}>
      {(control) => (
        <div className="relative">
          <select
            {...control}
            {...{ name, required, disabled, value }}
            className="h-9 w-full min-w-0 appearance-none truncate rounded-md border border-input bg-background pr-8 pl-3 text-sm text-foreground disabled:opacity-50 aria-[invalid]:border-destructive"
            onChange={(event) => choose(event.target.value)}
          >
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
          <ChevronDownIcon className="pointer-events-none absolute top-2.5 right-2.5 size-4 text-muted-foreground" />
        </div>
      )}
    </FormField>
  );
}
