// The source of the forms and fields that exported screens use.

export const FIELD_HELPERS = {
  "components/form.tsx": `interface Member {
  name: string;
  value: unknown;
  /** Shows the field's fault, if it has one, and says whether it passed. */
  check: () => boolean;
}

export function useForm() {
  const [members] = useState(() => new Set<Member>());
  return {
    members,
    /** Checks every field, so that all faults show at once. */
    check: () => [...members].map((member) => member.check()).every(Boolean),
    values: () => Object.fromEntries([...members].map(({ name, value }) => [name, value])),
  };
}

const Members = createContext<Set<Member> | undefined>(undefined);

export function Form({ form, children }: { form: ReturnType<typeof useForm>; children?: ReactNode }) {
  return <Members.Provider value={form.members}>{children}</Members.Provider>;
}

export interface FieldProps {
  label?: string;
  "aria-label"?: string;
  name: string;
  hint?: string;
  error?: string;
  required?: boolean;
  disabled?: boolean;
  style?: ViewProps["style"];
}

export type Choice = string | { value: string; label: string };

export function choicesOf(options: readonly Choice[]) {
  return options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
}

/** A field's value, which the form around it checks and sends. */
export function useField<Value>({ name, required, disabled, error }: FieldProps, initial: Value, faultOf?: (value: Value) => string | undefined) {
  const members = useContext(Members);
  const [value, setValue] = useState(initial);
  const [checked, setChecked] = useState(false);
  const isEmpty = !value || (Array.isArray(value) && value.length === 0);
  const fault = isEmpty ? (required ? "This is required." : undefined) : faultOf?.(value);

  useEffect(() => {
    if (disabled) return;
    const check = () => {
      setChecked(true);
      return !fault;
    };
    const member = { name, value, check };
    members?.add(member);
    return () => void members?.delete(member);
  }, [members, name, value, fault, disabled]);

  return { value, setValue, error: checked ? fault : error };
}

export function Field({ label, hint, error, style, children }: Omit<FieldProps, "name"> & { children: ReactNode }) {
  return (
    <Stack gap={1.5} style={style}>
      {label && <Paragraph size="sm" bold>{label}</Paragraph>}
      {children}
      {hint && <Paragraph size="sm" muted>{hint}</Paragraph>}
      {error && <Paragraph role="alert" size="sm" style={styles.error}>{error}</Paragraph>}
    </Stack>
  );
}

export const controlStyles = StyleSheet.create({
  box: { flexDirection: "row", alignItems: "center", gap: space(2), minHeight: space(11), paddingHorizontal: space(3), borderWidth: 1, borderColor: colors.border, borderRadius: radius, backgroundColor: colors.background },
  invalid: { borderColor: colors.danger },
  words: { flex: 1, minWidth: 0, paddingVertical: space(2), fontSize: fontSizes.md, color: colors.text },
});

const styles = StyleSheet.create({ error: { color: colors.danger } });`,

  "components/text-field.tsx": `const KEYBOARDS = { email: "email", number: "decimal", tel: "tel", url: "url", search: "search" } as const;

/** By type, what a value must look like, and an example. */
const FORMS: Record<string, [RegExp, string]> = {
  email: [/^[^\\s@]+@[^\\s@]+$/, "name@example.com"],
  number: [/^-?\\d+([.,]\\d+)?$/, "12"],
  url: [/^\\w+:\\S+$/, "https://example.com"],
  date: [/^\\d{4}-\\d\\d-\\d\\d$/, "2030-12-31"],
  time: [/^\\d\\d?:\\d\\d$/, "09:30"],
  "datetime-local": [/^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d$/, "2030-12-31 09:30"],
};

interface Props extends FieldProps {
  type?: string;
  icon?: string;
  placeholder?: string;
  defaultValue?: string;
  readOnly?: boolean;
  inputMode?: "numeric";
  autoComplete?: "one-time-code";
  /** With rows, it takes several lines. */
  rows?: number;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
}

function faultOf(text: string, { type = "text", pattern, minLength = 0, min = -Infinity, max = Infinity }: Props) {
  const [form, example] = FORMS[type] ?? [];
  const number = Number(text.replace(",", "."));
  if (form && !form.test(text)) return "Write it like " + example + ".";
  if (pattern && !new RegExp("^(?:" + pattern + ")$").test(text)) return "This is not in the expected form.";
  if (text.length < minLength) return "Write at least " + minLength + " characters.";
  if (number < min) return "The least is " + min + ".";
  return number > max ? "The most is " + max + "." : undefined;
}

export function TextField(props: Props) {
  const { type = "text", icon, rows } = props;
  const { value, setValue, error } = useField(props, props.defaultValue ?? "", (text) => faultOf(text, props));
  return (
    <Field {...props} error={error}>
      <View style={[controlStyles.box, !!error && controlStyles.invalid]}>
        {icon && <Icon name={icon} />}
        <TextInput
          aria-label={props.label ?? props["aria-label"]}
          aria-required={props.required}
          value={value}
          onChangeText={setValue}
          placeholder={props.placeholder ?? (/date|time/.test(type) ? FORMS[type]?.[1] : undefined)}
          placeholderTextColor={colors.mutedText}
          inputMode={props.inputMode ?? KEYBOARDS[type as keyof typeof KEYBOARDS]}
          autoComplete={props.autoComplete}
          autoCapitalize={type === "text" ? "sentences" : "none"}
          secureTextEntry={type === "password"}
          maxLength={props.maxLength}
          readOnly={props.readOnly || props.disabled}
          multiline={!!rows}
          style={[controlStyles.words, !!rows && { minHeight: rows * space(7), textAlignVertical: "top" }]}
        />
      </View>
    </Field>
  );
}

export function TextAreaField(props: Props) {
  return <TextField rows={3} {...props} />;
}`,

  "components/choice-fields.tsx": `interface OptionProps {
  role: "checkbox" | "radio";
  label?: string;
  "aria-label"?: string;
  checked: boolean;
  disabled?: boolean;
  onPress: () => void;
}

function Option({ label, checked, ...props }: OptionProps) {
  return (
    <Pressable aria-checked={checked} style={styles.option} {...props}>
      <View style={[styles.mark, props.role === "radio" && styles.round, checked && styles.checked]}>
        {checked && <Icon name="check" size={12} style={styles.tick} />}
      </View>
      {label && <Paragraph size="sm" style={styles.words}>{label}</Paragraph>}
    </Pressable>
  );
}

export function CheckboxField({ label, defaultChecked = false, ...props }: FieldProps & { defaultChecked?: boolean }) {
  const { value, setValue, error } = useField(props, defaultChecked);
  return (
    <Field {...props} error={error}>
      <Option role="checkbox" label={label} aria-label={props["aria-label"]} checked={value} disabled={props.disabled} onPress={() => setValue(!value)} />
    </Field>
  );
}

interface Props<Value> extends FieldProps {
  options: readonly Choice[];
  defaultValue?: Value;
}

export function RadioField({ options, defaultValue = "", inline, ...props }: Props<string> & { inline?: boolean }) {
  const { value, setValue, error } = useField(props, defaultValue);
  return (
    <Field {...props} error={error}>
      <View role="radiogroup" aria-label={props.label ?? props["aria-label"]} style={inline && styles.inline}>
        {choicesOf(options).map((option) => (
          <Option key={option.value} role="radio" label={option.label} checked={option.value === value} disabled={props.disabled} onPress={() => setValue(option.value)} />
        ))}
      </View>
    </Field>
  );
}

export function ChecklistField({ options, defaultValue = [], ...props }: Props<string[]>) {
  const { value, setValue, error } = useField(props, defaultValue);
  const toggle = (each: string) => setValue(value.includes(each) ? value.filter((other) => other !== each) : [...value, each]);
  return (
    <Field {...props} error={error}>
      {choicesOf(options).map((option) => (
        <Option key={option.value} role="checkbox" label={option.label} checked={value.includes(option.value)} disabled={props.disabled} onPress={() => toggle(option.value)} />
      ))}
    </Field>
  );
}

export function SelectField({ options, placeholder = "Select…", defaultValue = "", ...props }: Props<string> & { placeholder?: string }) {
  const { value, setValue, error } = useField(props, defaultValue);
  const [open, setOpen] = useState(false);
  const choices = choicesOf(options);
  const name = props.label ?? props["aria-label"];

  function choose(chosen: string) {
    setValue(chosen);
    setOpen(false);
  }

  return (
    <Field {...props} error={error}>
      <Pressable role="combobox" aria-label={name} aria-expanded={open} disabled={props.disabled} style={[controlStyles.box, !!error && controlStyles.invalid]} onPress={() => setOpen(true)}>
        <Text numberOfLines={1} style={controlStyles.words}>{choices.find((option) => option.value === value)?.label ?? placeholder}</Text>
        <Icon name="chevron-down" />
      </Pressable>
      <Dialog title={name} side="bottom" open={open} onOpenChange={setOpen}>
        {choices.map((option) => (
          <Option key={option.value} role="radio" label={option.label} checked={option.value === value} onPress={() => choose(option.value)} />
        ))}
      </Dialog>
    </Field>
  );
}

const styles = StyleSheet.create({
  option: { flexDirection: "row", alignItems: "center", gap: space(2), minHeight: space(9) },
  inline: { flexDirection: "row", flexWrap: "wrap", columnGap: space(5) },
  mark: { width: space(5), height: space(5), alignItems: "center", justifyContent: "center", borderWidth: 1, borderColor: colors.mutedText, borderRadius: 4 },
  round: { borderRadius: 999 },
  checked: { borderColor: colors.primary, backgroundColor: colors.primary },
  tick: { color: colors.onPrimary },
  words: { flexShrink: 1 },
});`,

  "components/switch-field.tsx": `export function SwitchField({ label, defaultChecked = false, ...props }: FieldProps & { defaultChecked?: boolean }) {
  const { value, setValue, error } = useField(props, defaultChecked);
  return (
    <Field {...props} error={error}>
      <Row gap={3}>
        <Switch aria-label={label ?? props["aria-label"]} value={value} disabled={props.disabled} trackColor={{ true: colors.primary }} onValueChange={setValue} />
        {label && <Paragraph size="sm" style={styles.words}>{label}</Paragraph>}
      </Row>
    </Field>
  );
}

const styles = StyleSheet.create({ words: { flexShrink: 1 } });`,

  "components/slider-field.tsx": `interface Props extends FieldProps {
  min?: number;
  max?: number;
  step?: number;
  defaultValue: number;
}

export function SliderField({ min = 0, max = 100, step = 1, defaultValue, ...props }: Props) {
  const { value, setValue, error } = useField({ ...props, required: false }, defaultValue);
  const [width, setWidth] = useState(1);
  const set = (next: number) => setValue(Math.min(max, Math.max(min, min + Math.round((next - min) / step) * step)));
  const follow = ({ nativeEvent }: { nativeEvent: { locationX: number } }) => set(min + (nativeEvent.locationX / width) * (max - min));
  return (
    <Field {...props} error={error}>
      <View
        accessible
        role="slider"
        aria-label={props.label ?? props["aria-label"]}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        accessibilityActions={[{ name: "increment" }, { name: "decrement" }]}
        onAccessibilityAction={({ nativeEvent }) => set(value + (nativeEvent.actionName === "increment" ? step : -step))}
        onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width)}
        onStartShouldSetResponder={() => !props.disabled}
        onResponderGrant={follow}
        onResponderMove={follow}
        style={styles.area}
      >
        <View style={[styles.track, styles.done, { flex: value - min }]} />
        <View style={styles.thumb} />
        <View style={[styles.track, { flex: max - value }]} />
      </View>
    </Field>
  );
}

const styles = StyleSheet.create({
  area: { flexDirection: "row", alignItems: "center", height: space(9) },
  track: { height: space(1), backgroundColor: colors.border, pointerEvents: "none" },
  done: { backgroundColor: colors.primary },
  thumb: { width: space(5), height: space(5), borderRadius: 999, backgroundColor: colors.primary, pointerEvents: "none" },
});`,

  "components/rating-field.tsx": `export function RatingField({ max = 5, defaultValue = 0, ...props }: FieldProps & { max?: number; defaultValue?: number }) {
  const { value, setValue, error } = useField(props, Math.round(defaultValue));
  return (
    <Field {...props} error={error}>
      <Row role="radiogroup" aria-label={props.label ?? props["aria-label"]} wrap>
        {Array.from({ length: max }, (_, index) => index + 1).map((stars) => (
          <Pressable key={stars} role="radio" aria-label={stars + " of " + max} aria-checked={stars === value} disabled={props.disabled} onPress={() => setValue(stars)}>
            <Paragraph size="2xl">{stars <= value ? "★" : "☆"}</Paragraph>
          </Pressable>
        ))}
      </Row>
    </Field>
  );
}`,
};
