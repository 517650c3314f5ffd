import { Checkbox } from "@/components/ui/checkbox";
import { type FieldProps, useField } from "../hooks/use-form";
import { FormField } from "./form-field";

export function CheckboxField(props: FieldProps<boolean> & { className?: string }) {
  const { value, choose, error } = useField(props, false);
  const { name, required, disabled } = props;
  return (
    <FormField {...props} error={error} layout="beside">
      {(control) => (
        <Checkbox
          {...control}
          {...{ name, required, disabled }}
          checked={value}
          onCheckedChange={(checked) => choose(checked === true)}
        />
      )}
    </FormField>
  );
}
