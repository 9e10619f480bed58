import type { ComponentProps, ReactElement } from 'react';
import { PATHS } from '../../src/common/paths';
import { PostForm } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';

/**
 * Posts `id` and `quantity`. For several products, repeat `id` and name each quantity
 * `quantity_{id}`. With scripts it works without leaving the page.
 */
export function AddToCartForm(props: ComponentProps<'form'>): ReactElement {
  const { href } = useLocale();
  return (
    <PostForm action={href(`${PATHS.cart}/pridat`)} noValidate data-add-to-cart="" {...props} />
  );
}
