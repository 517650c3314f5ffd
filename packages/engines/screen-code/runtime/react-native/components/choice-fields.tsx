import { useState } from "react";
import { Pressable, StyleSheet, Text, View } from "react-native";
import { type FieldProps, useField } from "../hooks/use-form";
import { type Choice, choicesOf } from "../lib/choices";
import { colors, space } from "../theme";
import { controlStyles } from "./control-styles";
import { Dialog } from "./dialog";
import { Field, type Placed } from "./field";
import { Icon } from "./icon";
import { Paragraph } from "./text";

interface OptionProps {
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
      {!!label && (
        <Paragraph size="sm" style={styles.words}>
          {label}
        </Paragraph>
      )}
    </Pressable>
  );
}

export function CheckboxField({ label, ...props }: FieldProps<boolean> & Placed) {
  const { value, choose, error } = useField(props, false);
  return (
    <Field {...props} error={error}>
      <Option
        role="checkbox"
        label={label}
        aria-label={props["aria-label"]}
        checked={value}
        disabled={props.disabled}
        onPress={() => choose(!value)}
      />
    </Field>
  );
}

interface Props<Value> extends FieldProps<Value>, Placed {
  options: readonly Choice[];
}

export function RadioField({ options, inline, ...props }: Props<string> & { inline?: boolean }) {
  const { value, choose, error } = useField(props, "");
  return (
    <Field {...props} error={error}>
      <View role="radiogroup" aria-label={props["aria-label"] ?? props.label} style={inline && styles.inline}>
        {choicesOf(options).map((option) => (
          <Option
            key={option.value}
            role="radio"
            label={option.label}
            checked={option.value === value}
            disabled={props.disabled}
            onPress={() => choose(option.value)}
          />
        ))}
      </View>
    </Field>
  );
}

export function ChecklistField({ options, ...props }: Props<string[]>) {
  const { value, choose, error } = useField<string[]>(props, []);
  const toggle = (each: string) =>
    choose(value.includes(each) ? value.filter((other) => other !== each) : [...value, each]);
  return (
    <Field {...props} error={error}>
      <View role="group" aria-label={props["aria-label"] ?? props.label}>
        {choicesOf(options).map((option) => (
          <Option
            key={option.value}
            role="checkbox"
            label={option.label}
            checked={value.includes(option.value)}
            disabled={props.disabled}
            onPress={() => toggle(option.value)}
          />
        ))}
      </View>
    </Field>
  );
}

export function SelectField({ options, placeholder = "Select…", ...props }: Props<string> & { placeholder?: string }) {
  const { value, choose, error } = useField(props, "");
  const [open, setOpen] = useState(false);
  const choices = choicesOf(options);
  // A choice that is not required can be taken back.
  if (!props.required && !props.defaultValue && choices.every((choice) => choice.value))
    choices.unshift({ value: "", label: placeholder });
  const name = props["aria-label"] ?? props.label;

  function pick(chosen: string) {
    choose(chosen);
    setOpen(false);
  }

  return (
    <Field {...props} error={error}>
      <Pressable
        role="combobox"
        aria-label={name}
        aria-expanded={open}
        disabled={props.disabled}
        style={[controlStyles.box, !!error && controlStyles.invalid]}
        onPress={() => setOpen(true)}
      >
        <Text numberOfLines={1} style={controlStyles.words}>
          {choices.find((option) => option.value === value)?.label ?? placeholder}
        </Text>
        <Icon name="chevron-down" />
      </Pressable>
      <Dialog title={props.label ?? name} side="bottom" open={open} onOpenChange={setOpen}>
        <View role="radiogroup">
          {choices.map((option) => (
            <Option
              key={option.value}
              role="radio"
              label={option.label}
              checked={option.value === value}
              onPress={() => pick(option.value)}
            />
          ))}
        </View>
      </Dialog>
    </Field>
  );
}

const styles = StyleSheet.create({
  option: { flexDirection: "row", alignItems: "center", gap: space(2), minHeight: space(9) },
  inline: { flexDirection: "row", flexWrap: "wrap", columnGap: space(5) },
  mark: {
    width: space(5),
    height: space(5),
    alignItems: "center",
    justifyContent: "center",
    borderWidth: 1,
    borderColor: colors.mutedText,
    borderRadius: 4,
  },
  round: { borderRadius: 999 },
  checked: { borderColor: colors.primary, backgroundColor: colors.primary },
  tick: { color: colors.onPrimary },
  words: { flexShrink: 1 },
});
