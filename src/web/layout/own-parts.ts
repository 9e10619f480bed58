import { type ReactElement, createElement } from 'react';
import { DEFAULTS_ID } from '../../../views/layout/Document';
import { HeaderButtons } from '../../../views/layout/Header';
import { CartFigures } from '../../../views/layout/HeaderCart';
import { scriptJson } from '../../common/text';
import { fragment } from '../core/render';
import type { Visit } from '../core/visit';
import { loadPageDefaults } from './page-defaults';

const BUTTONS_START = '<div class="header-actions">';
const CART_START = '<a class="button primary header-cart"';
const FIGURES_START = '<span class="header-cart-count">';
const DEFAULTS_START = `id="${DEFAULTS_ID}">`;

/** Puts the visitor's cart and account into the places of a shared page that show them. */
export async function withOwnParts(visit: Visit, page: Buffer): Promise<Buffer> {
  // The owner's and the visitors' markup all stands between the two.
  const figuresAt = page.indexOf(FIGURES_START);
  const defaultsAt = page.lastIndexOf(DEFAULTS_START);
  if (figuresAt < 0 || defaultsAt < 0) return page;

  const { account } = visit;
  const bytesOf = (element: ReactElement): Buffer =>
    Buffer.from(fragment(visit, element).body as string);
  const upToFigures = account
    ? [
        page.subarray(0, page.indexOf(BUTTONS_START) + BUTTONS_START.length),
        bytesOf(createElement(HeaderButtons, { account })),
        page.subarray(page.indexOf(CART_START), figuresAt),
      ]
    : [page.subarray(0, figuresAt)];
  const defaults = await loadPageDefaults(visit);
  return Buffer.concat([
    ...upToFigures,
    bytesOf(createElement(CartFigures, { cart: defaults.cart })),
    page.subarray(page.indexOf('</a>', figuresAt), defaultsAt),
    Buffer.from(DEFAULTS_START + scriptJson(defaults)),
    page.subarray(page.indexOf('</script>', defaultsAt)),
  ]);
}
