import type { ComponentProps, ReactElement } from 'react';
import { PATHS } from '../../src/common/paths';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

interface CallFormProps extends ComponentProps<'form'> {
  /** The last segment of the address that it posts to, and of its JSON twin. */
  to: { page: string; call: string };
  hiddenFields?: Record<string, string | number>;
}

/** A small form of the cart, which the `CartEditor` island sends to its call instead. */
export function CallForm({
  to,
  hiddenFields = {},
  children,
  ...rest
}: CallFormProps): ReactElement {
  const { href } = useLocale();
  return (
    <PostForm
      noValidate
      action={href(`${PATHS.cart}/${to.page}`)}
      data-call={`/api/cart/${to.call}`}
      {...rest}
    >
      {Object.entries(hiddenFields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </PostForm>
  );
}
