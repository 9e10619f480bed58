import type { ReactElement } from 'react';
import RichTextField from '../../../islands/admin/fields/RichTextField.island';
import { useFormScope } from '../../../src/ui/Form';
import { useField } from '../../../src/ui/fields';

/** The editor as a field of the form around it. Its schema is `richText`. */
export function RichText(props: { name: string; label: string; hint?: string }): ReactElement {
  const { value, control } = useField(props);
  const { state } = useFormScope();
  return (
    <RichTextField
      {...props}
      id={control.id}
      value={typeof value === 'string' ? value : ''}
      error={state.fields[props.name]}
    />
  );
}
