import { useContext } from "react";
import { TextInput, View } from "react-native";
import { type FieldProps, FormContext, useField } from "../hooks/use-form";
import type { Rules } from "../lib/rules";
import { colors, space } from "../theme";
import { controlStyles } from "./control-styles";
import { Field, type Placed } from "./field";
import { Icon } from "./icon";

const KEYBOARDS = {
  email: "email",
  number: "decimal",
  tel: "tel",
  url: "url",
  search: "search",
} as const;

const EXAMPLES: Record<string, string> = { date: "2030-12-31", time: "09:30", "datetime-local": "2030-12-31 09:30" };

interface Props extends FieldProps<string>, Rules, Placed {
  icon?: string;
  placeholder?: string;
  readOnly?: boolean;
  inputMode?: "numeric";
  autoComplete?: "one-time-code";
  /** With rows, it takes several lines. */
  rows?: number;
}

export function TextField(props: Props) {
  const { type = "text", icon, rows } = props;
  const { value, change, commit, error } = useField(props, "");
  const form = useContext(FormContext);
  return (
    <Field {...props} error={error}>
      <View style={[controlStyles.box, !!error && controlStyles.invalid]}>
        {!!icon && <Icon name={icon} />}
        <TextInput
          aria-label={props["aria-label"] ?? props.label}
          aria-required={props.required}
          aria-disabled={props.disabled}
          aria-invalid={!!error}
          value={value}
          onChangeText={change}
          onBlur={() => commit()}
          onSubmitEditing={() => (form && !rows ? form.submit() : commit())}
          placeholder={props.placeholder ?? EXAMPLES[type]}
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
}
