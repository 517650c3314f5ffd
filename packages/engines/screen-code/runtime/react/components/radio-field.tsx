import { Label } from "@/components/ui/label";
import { RadioGroup, RadioGroupItem } from "@/components/ui/radio-group";
import { type FieldProps, useField } from "../hooks/use-form";
import { type Choice, choicesOf } from "../lib/choices";
import { FormField } from "./form-field";

interface Props extends FieldProps<string> {
  options: readonly Choice[];
  inline?: boolean;
  className?: string;
}

export function RadioField({ options, inline, ...props }: Props) {
  const { value, choose, error } = useField(props, "");
  const { name, required, disabled } = props;
  return (
    <FormField {...props} error={error} layout="group">
      {(control) => (
        <RadioGroup
          {...control}
          {...{ name, required, disabled, value }}
          className={inline ? "flex flex-wrap gap-x-6" : undefined}
          onValueChange={(next) => choose(String(next))}
        >
          {choicesOf(options).map((option, index) => (
            <div key={option.value} className="flex items-center gap-2">
              <RadioGroupItem id={control.id + index} value={option.value} />
              <Label htmlFor={control.id + index} className="leading-snug font-normal">
                {option.label}
              </Label>
            </div>
          ))}
        </RadioGroup>
      )}
    </FormField>
  );
}
