import { type FieldProps, useField } from "../hooks/use-form";
import { FormField } from "./form-field";

interface Props extends FieldProps<number> {
  min?: number;
  max?: number;
  step?: number;
  className?: string;
}

export function SliderField({ min = 0, max = 100, step, ...props }: Props) {
  const { value, change, commit, error } = useField({ ...props, required: false }, min);
  return (
    <FormField {...props} error={error}>
      {(control) => (
        <div className="flex items-center gap-2">
          <input
            type="range"
            {...control}
            {...{ min, max, step, value }}
            name={props.name}
            disabled={props.disabled}
            className="h-6 w-full min-w-0 accent-primary"
            onChange={(event) => change(event.target.valueAsNumber)}
            onPointerUp={() => commit()}
            onBlur={() => commit()}
          />
          <span aria-hidden className="text-sm tabular-nums opacity-70">
            {value}
          </span>
        </div>
      )}
    </FormField>
  );
}
