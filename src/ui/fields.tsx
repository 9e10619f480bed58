/** Inputs are uncontrolled, so that what is typed before an island hydrates is not lost. */
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { KEPT_FILES, isTicked } from '../common/forms';
import { useFormScope } from './Form';
import { classes } from './classes';

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  className?: string;
}

interface FieldParts {
  value: unknown;
  control: { id: string; name: string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  notes: ReactNode;
}

/** Ties a control to its form: the id, the value as typed, the hint and the error. */
export function useField({ name, label, hint }: FieldProps): FieldParts {
  const { state, idOf, labels } = useFormScope();
  labels.set(name, label);
  const id = idOf(name);
  const error = state.fields[name];
  const describedBy = classes(error && `${id}-error`, Boolean(hint) && `${id}-hint`);
  return {
    value: state.values[name],
    control: {
      id,
      name,
      'aria-invalid': error ? true : undefined,
      'aria-describedby': describedBy,
    },
    notes: (
      <>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
        {error && (
          <small id={`${id}-error`} className="field-error">
            {error}
          </small>
        )}
      </>
    ),
  };
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

function KeptFiles({ name }: { name: string }): ReactNode {
  const { files = [] } = useFormScope().state;
  return files
    .filter(({ field }) => field === name)
    .map(({ token, label }) => (
      <label key={token} className="check">
        <input type="checkbox" name={KEPT_FILES} value={token} defaultChecked />
        <span>{label}</span>
      </label>
    ));
}

type Props<Tag extends 'input' | 'select' | 'textarea'> = FieldProps & ComponentProps<Tag>;

export function TextField({ name, label, hint, className, ...rest }: Props<'input'>): ReactElement {
  const { value, control, notes } = useField({ name, label, hint });
  return (
    <div className={classes('field', className)}>
      <label htmlFor={control.id}>{label}</label>
      {rest.type === 'file' && <KeptFiles name={name} />}
      <input
        defaultValue={rest.type === 'file' ? undefined : asText(value)}
        {...control}
        {...rest}
      />
      {notes}
    </div>
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  className,
  ...rest
}: Props<'textarea'>): ReactElement {
  const { value, control, notes } = useField({ name, label, hint });
  return (
    <div className={classes('field', className)}>
      <label htmlFor={control.id}>{label}</label>
      <textarea rows={3} defaultValue={asText(value)} {...control} {...rest} />
      {notes}
    </div>
  );
}

export interface Option {
  value: string | number;
  label: string;
  /** A second line under a radio button or a checkbox. */
  note?: string;
}

export function SelectField(props: Props<'select'> & { options: Option[] }): ReactElement {
  const { name, label, hint, className, options, ...rest } = props;
  const { value, control, notes } = useField({ name, label, hint });
  return (
    <div className={classes('field', className)}>
      <label htmlFor={control.id}>{label}</label>
      <select defaultValue={asText(value)} {...control} {...rest}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {notes}
    </div>
  );
}

/** `children` replace the label's text where it needs a link; `label` still names it in errors. */
export function CheckboxField(props: Props<'input'>): ReactElement {
  const { name, label, hint, className, children, ...rest } = props;
  const { value, control, notes } = useField({ name, label, hint });
  return (
    <div className={classes('field', className)}>
      <label className="check">
        <input type="checkbox" value="1" defaultChecked={isTicked(value)} {...control} {...rest} />
        <span>{children ?? label}</span>
      </label>
      {notes}
    </div>
  );
}

/** Radio buttons, or with `multiple` checkboxes, that share a name. */
export function ChoiceField(
  props: FieldProps & { options: Option[]; multiple?: boolean },
): ReactElement {
  const { value, control, notes } = useField(props);
  const chosen = [value].flat().map(asText);
  return (
    <fieldset
      id={control.id}
      className={classes('field', props.className)}
      aria-describedby={control['aria-describedby']}
    >
      <legend>{props.label}</legend>
      {props.options.map((option) => (
        <label key={option.value} className="check">
          <input
            type={props.multiple ? 'checkbox' : 'radio'}
            name={props.name}
            value={option.value}
            defaultChecked={chosen.includes(String(option.value))}
          />
          <span>
            {option.label}
            {option.note && (
              <small className="muted">
                <br />
                {option.note}
              </small>
            )}
          </span>
        </label>
      ))}
      {notes}
    </fieldset>
  );
}
