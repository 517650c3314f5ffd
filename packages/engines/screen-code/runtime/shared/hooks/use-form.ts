import { createContext, useContext, useEffect, useState } from "react";
import type { Values } from "../lib/form-values";
import { faultOf, type Rules } from "../lib/rules";
import { useAction } from "./use-action";
import { useMessage } from "./use-message";

export interface Member {
  name: string;
  value: unknown;
  fault?: string;
}

export type Send = (values: Values) => unknown;

export const FormContext = createContext<ReturnType<typeof useForm> | undefined>(undefined);

/** The state of one form. `read` gives its values, or nothing if it has a fault of which its fields do not know. */
export function useForm(onSubmit: Send | undefined, read: (members: Member[]) => Values | undefined) {
  const [members] = useState(() => new Set<Member>());
  /** How often it was sent with a fault. */
  const [refusals, setRefusals] = useState(0);
  const [attempts, setAttempts] = useState(0);
  const { isBusy, run } = useAction();
  const message = useMessage();

  function submit(send = onSubmit) {
    setAttempts(attempts + 1);
    if ([...members].some(({ fault }) => fault)) return setRefusals(refusals + 1);
    const values = read([...members]);
    if (values) run(() => send?.(values));
  }
  return { members, attempts, refusals, isBusy, submit, rejected: attempts > 0 ? message?.fields : undefined };
}

export interface FieldProps<Value> extends Pick<Rules, "required" | "messages" | "checks"> {
  label?: string;
  "aria-label"?: string;
  name: string;
  hint?: string;
  error?: string;
  disabled?: boolean;
  defaultValue?: Value;
  /** Hears each change at once. */
  onValueChange?: (value: Value) => void;
  /** For a field outside a form: hears a value that is finished, and is awaited. */
  onCommit?: (value: Value) => unknown;
}

/** A field's value and its fault. A fault shows once the form was sent, and goes as soon as it is mended. */
export function useField<Value>(props: FieldProps<Value> & Rules, blank: Value) {
  const { name, disabled, defaultValue = blank, onValueChange, onCommit } = props;
  const form = useContext(FormContext);
  const members = form?.members;
  const [value, setValue] = useState(defaultValue);
  const [committed, setCommitted] = useState({ value: defaultValue, wasTried: false });
  /** The attempts that the form had made when this field came, and what a refused action said when it last changed. */
  const [seen, setSeen] = useState({ attempts: form?.attempts, rejected: form?.rejected });
  const { run } = useAction();
  const fault = disabled ? undefined : faultOf(value, props);

  useEffect(() => {
    if (disabled) return;
    const member = { name, value, fault };
    members?.add(member);
    return () => void members?.delete(member);
  }, [members, name, value, fault, disabled]);

  function change(next: Value) {
    setValue(next);
    setSeen({ ...seen, rejected: form?.rejected });
    onValueChange?.(next);
  }
  function commit(next = value) {
    if (!onCommit || next === committed.value) return;
    const isSound = !faultOf(next, props);
    setCommitted({ value: isSound ? next : committed.value, wasTried: true });
    if (isSound) run(() => onCommit(next));
  }
  const isJudged = committed.wasTried || form?.attempts !== seen.attempts;
  const rejection = form?.rejected === seen.rejected ? undefined : form?.rejected?.[name];
  return {
    value,
    change,
    commit,
    /** For a control whose every change is finished. */
    choose(next: Value) {
      change(next);
      commit(next);
    },
    error: isJudged ? (fault ?? rejection) : props.error,
  };
}
