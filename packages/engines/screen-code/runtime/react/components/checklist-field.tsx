import { Checkbox } from "@/components/ui/checkbox";
import { Label } from "@/components/ui/label";
import { type FieldProps, useField } from "../hooks/use-form";
import { type Choice, choicesOf } from "../lib/choices";
import { FormField } from "./form-field";

export function ChecklistField({
  options,
  ...props
}: FieldProps<string[]> & { options: readonly Choice[]; className?: string }) {
  const { value: chosen, choose, error } = useField<string[]>(props, []);
  return (
    <FormField {...props} error={error} layout="group">
      {(control) => (
        <fieldset {...control} className="flex flex-col gap-3">
          {choicesOf(options).map(({ value, label }, index) => (
            <div key={value} className="flex items-center gap-2">
              <Checkbox
                id={control.id + index}
                name={props.name}
                value={value}
                disabled={props.disabled}
                checked={chosen.includes(value)}
                onCheckedChange={(checked) =>
                  choose(checked ? [...chosen, value] : chosen.filter((each) => each !== value))
                }
              />
              <Label htmlFor={control.id + index} className="leading-snug font-normal">
                {label}
              </Label>
            </div>
          ))}
        </fieldset>
      )}
    </FormField>
  );
}
