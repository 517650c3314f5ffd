import { StarIcon } from "lucide-react";
import { cn } from "@/lib/utils";
import { type FieldProps, useField } from "../hooks/use-form";
import { FormField } from "./form-field";

export function RatingField({ max = 5, ...props }: FieldProps<number> & { max?: number; className?: string }) {
  const { value, choose, error } = useField(props, 0);
  return (
    <FormField {...props} error={error} layout="group">
      {(control) => (
        <fieldset {...control} disabled={props.disabled} className="flex flex-wrap gap-1">
          {Array.from({ length: max }, (_, index) => index + 1).map((stars) => (
            <label key={stars} className="relative rounded-sm has-[:focus-visible]:ring-2">
              <input
                type="radio"
                name={props.name}
                value={stars}
                checked={stars === Math.round(value)}
                aria-label={`${stars} of ${max}`}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                onChange={() => choose(stars)}
              />
              <StarIcon className={cn("size-6", stars <= Math.round(value) && "fill-current")} />
            </label>
          ))}
        </fieldset>
      )}
    </FormField>
  );
}
