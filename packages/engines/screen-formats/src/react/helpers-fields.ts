// The source of the fields that exported pages use. Imports are added when a file is written.

const toggle = (name: string, control: string) => `interface Props extends FieldProps {
  defaultChecked?: boolean;
}

export function ${name}({ label, hint, error, className, ...props }: Props) {
  const id = useId();
  return (
    <Field orientation="horizontal" data-invalid={!!error} className={className}>
      <${control} {...describedBy(id, { hint, error })} {...props} />
      {(label || hint || error) && (
        <FieldContent>
          {label && <FieldLabel htmlFor={id}>{label}</FieldLabel>}
          <FieldNotes id={id} hint={hint} error={error} />
        </FieldContent>
      )}
    </Field>
  );
}`;

export const FIELD_HELPERS = {
  "components/form-field.tsx": `export interface FieldProps {
  label?: string;
  "aria-label"?: string;
  name: string;
  hint?: string;
  error?: string;
  required?: boolean;
  disabled?: boolean;
  className?: string;
}

export type Choice = string | { value: string; label: string };

export function choicesOf(options: readonly Choice[]) {
  return options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
}

type Notes = Pick<FieldProps, "hint" | "error">;

/** Ties a control to its label, hint and error. */
export function describedBy(id: string, { hint, error }: Notes) {
  const notes = [hint && id + "-hint", error && id + "-error"].filter(Boolean);
  return { id, "aria-describedby": notes.join(" ") || undefined, "aria-invalid": error ? true : undefined };
}

export function FieldNotes({ id, hint, error }: Notes & { id: string }) {
  return (
    <>
      {hint && <FieldDescription id={id + "-hint"}>{hint}</FieldDescription>}
      {error && <FieldError id={id + "-error"}>{error}</FieldError>}
    </>
  );
}

interface Props extends Notes, Pick<FieldProps, "label" | "className"> {
  children: (control: ReturnType<typeof describedBy>) => ReactNode;
}

export function FormField({ label, hint, error, className, children }: Props) {
  const id = useId();
  return (
    <Field data-invalid={!!error} className={cn("gap-2", className)}>
      {label && <FieldLabel htmlFor={id}>{label}</FieldLabel>}
      {children(describedBy(id, { hint, error }))}
      <FieldNotes id={id} hint={hint} error={error} />
    </Field>
  );
}`,

  "components/text-field.tsx": `type Props = FieldProps & ComponentProps<"input"> & { icon?: LucideIcon };

export function TextField({ label, hint, error, icon: Icon, className, ...props }: Props) {
  return (
    <FormField label={label} hint={hint} error={error} className={className}>
      {(control) =>
        Icon ? (
          <InputGroup>
            <InputGroupInput {...control} {...props} />
            <InputGroupAddon><Icon /></InputGroupAddon>
          </InputGroup>
        ) : (
          <Input {...control} {...props} />
        )
      }
    </FormField>
  );
}`,

  "components/text-area-field.tsx": `export function TextAreaField({ label, hint, error, className, ...props }: FieldProps & ComponentProps<"textarea">) {
  return (
    <FormField label={label} hint={hint} error={error} className={className}>
      {(control) => <Textarea className={props.rows ? "field-sizing-fixed" : undefined} {...control} {...props} />}
    </FormField>
  );
}`,

  "components/select-field.tsx": `interface Props extends FieldProps {
  options: readonly Choice[];
  placeholder?: string;
  defaultValue?: string;
}

export function SelectField({ label, hint, error, options, placeholder = "Select…", defaultValue = "", className, ...props }: Props) {
  return (
    <FormField label={label} hint={hint} error={error} className={className}>
      {(control) => (
        <NativeSelect defaultValue={defaultValue} {...control} {...props}>
          {!defaultValue && <NativeSelectOption value="" disabled={props.required}>{placeholder}</NativeSelectOption>}
          {choicesOf(options).map((option) => (
            <NativeSelectOption key={option.value} value={option.value}>{option.label}</NativeSelectOption>
          ))}
        </NativeSelect>
      )}
    </FormField>
  );
}`,

  "components/checkbox-field.tsx": toggle("CheckboxField", "Checkbox"),
  "components/switch-field.tsx": toggle("SwitchField", "Switch"),

  "components/radio-field.tsx": `interface Props extends FieldProps {
  options: readonly Choice[];
  defaultValue?: string;
  inline?: boolean;
}

export function RadioField({ label, hint, error, options, inline, className, ...props }: Props) {
  const id = useId();
  return (
    <Field data-invalid={!!error} className={className}>
      {label && <FieldTitle id={id + "-label"}>{label}</FieldTitle>}
      <RadioGroup aria-labelledby={label && id + "-label"} className={cn(inline && "flex flex-wrap gap-x-6")} {...describedBy(id, { hint, error })} {...props}>
        {choicesOf(options).map((option, index) => (
          <div key={option.value} className="flex items-center gap-2">
            <RadioGroupItem id={id + index} value={option.value} />
            <FieldLabel htmlFor={id + index} className="font-normal">{option.label}</FieldLabel>
          </div>
        ))}
      </RadioGroup>
      <FieldNotes id={id} hint={hint} error={error} />
    </Field>
  );
}`,

  "components/checklist-field.tsx": `interface Props extends FieldProps {
  options: readonly Choice[];
  defaultValue?: string[];
}

export function ChecklistField({ label, name, hint, error, options, defaultValue = [], required, ...props }: Props) {
  const id = useId();
  const [chosen, setChosen] = useState(defaultValue);
  return (
    <FieldSet {...props} className={cn("gap-3", props.className)}>
      {label && <FieldLegend variant="label">{label}</FieldLegend>}
      {choicesOf(options).map((option, index) => (
        <div key={option.value} className="flex items-center gap-2">
          <Checkbox
            id={id + index}
            name={name}
            value={option.value}
            checked={chosen.includes(option.value)}
            required={required && chosen.length === 0}
            onCheckedChange={(checked) => setChosen(checked ? [...chosen, option.value] : chosen.filter((value) => value !== option.value))}
          />
          <FieldLabel htmlFor={id + index} className="font-normal">{option.label}</FieldLabel>
        </div>
      ))}
      <FieldNotes id={id} hint={hint} error={error} />
    </FieldSet>
  );
}`,

  "components/slider-field.tsx": `export function SliderField({ label, hint, error, className, ...props }: FieldProps & ComponentProps<"input">) {
  return (
    <FormField label={label} hint={hint} error={error} className={className}>
      {(control) => <input type="range" className="h-6 accent-primary" {...control} {...props} />}
    </FormField>
  );
}`,

  "components/rating-field.tsx": `interface Props extends FieldProps {
  max?: number;
  defaultValue?: number;
}

export function RatingField({ label, name, hint, error, max = 5, defaultValue = 0, required, ...props }: Props) {
  const id = useId();
  const [rating, setRating] = useState(Math.round(defaultValue));
  return (
    <FieldSet {...props} className={cn("gap-2", props.className)}>
      {label && <FieldLegend variant="label">{label}</FieldLegend>}
      <div className="flex flex-wrap gap-1">
        {Array.from({ length: max }, (_, index) => index + 1).map((stars) => (
          <label key={stars} className="relative rounded-sm has-focus-visible:outline-2">
            <input type="radio" name={name} value={stars} checked={stars === rating} required={required} aria-label={stars + " of " + max} className="absolute inset-0 size-full cursor-pointer opacity-0" onChange={() => setRating(stars)} />
            <StarIcon className={cn("size-6", stars <= rating && "fill-current")} />
          </label>
        ))}
      </div>
      <FieldNotes id={id} hint={hint} error={error} />
    </FieldSet>
  );
}`,
};
