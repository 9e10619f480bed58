import { type ComponentProps, type ReactElement, useId } from 'react';
import { type Option, TextField } from '../../../src/ui/fields';

type Props = ComponentProps<typeof TextField> & { suggestions: Option[] };

/** Takes any text, and offers those in use, so that one name is not spelt in two ways. */
export function SuggestingField({ suggestions, ...field }: Props): ReactElement {
  const listId = useId();
  return (
    <>
      <TextField {...field} list={listId} />
      <datalist id={listId}>
        {suggestions.map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}
