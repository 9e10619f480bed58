import { type ReactElement, type ReactNode, createContext, use } from 'react';
import { type FormState, type FormValues, blankForm } from '../../../src/common/forms';
import { Form } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';

/** The order's address, and the one form of its page that was refused. */
export const OrderScope = createContext<{ path: string; refused?: FormState }>({ path: '' });

interface OrderFormProps {
  /** The end of the address that it posts to. */
  name: string;
  /** The same for a second button of the form. */
  alsoAt?: string;
  values?: FormValues;
  /** Folds the form away under this title, until it is needed or refused. */
  title?: string;
  children: ReactNode;
}

export function OrderForm({
  name,
  alsoAt = name,
  values,
  title,
  children,
}: OrderFormProps): ReactElement {
  const { href } = useLocale();
  const { path, refused } = use(OrderScope);
  const action = `${path}/${name}`;
  const own = [action, `${path}/${alsoAt}`].includes(refused?.action ?? '') ? refused : undefined;
  // The page's own alert gives the message, also when the form is no longer offered.
  const state = own ? { ...own, message: undefined } : blankForm(values);
  const form = (
    <Form id={name.replaceAll('/', '-')} action={href(action)} state={state}>
      {children}
    </Form>
  );
  if (!title) return form;
  return (
    <details className="translation" open={Boolean(own)}>
      <summary>{title}</summary>
      {form}
    </details>
  );
}
