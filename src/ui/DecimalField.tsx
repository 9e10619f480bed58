import type { ComponentProps, ReactElement } from 'react';
import { withDecimalMark } from '../common/decimals';
import { useFormScope } from './Form';
import { TextField } from './fields';
import { useLocale } from './locale';

/** Shows its number as the page's language writes it. The server takes a comma and a point. */
export function DecimalField(props: ComponentProps<typeof TextField>): ReactElement {
  const { language } = useLocale();
  const value = useFormScope().state.values[props.name];
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return (
    <TextField inputMode="decimal" defaultValue={withDecimalMark(text, language)} {...props} />
  );
}
