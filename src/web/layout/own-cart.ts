import { createElement } from 'react';
import { DEFAULTS_ID } from '../../../views/layout/Document';
import { CartFigures } from '../../../views/layout/HeaderCart';
import { scriptJson } from '../../common/text';
import { fragment } from '../core/render';
import type { Visit } from '../core/visit';
import { loadPageDefaults } from './page-defaults';

const FIGURES_START = '<span class="header-cart-count">';
const DEFAULTS_START = `id="${DEFAULTS_ID}">`;

/** Puts the visitor's cart into the two places of a shared page that show one. */
export async function withOwnCart(visit: Visit, page: Buffer): Promise<Buffer> {
  // The owner's and the visitors' texts all stand between the two.
  const figuresAt = page.indexOf(FIGURES_START);
  const defaultsAt = page.lastIndexOf(DEFAULTS_START);
  if (figuresAt < 0 || defaultsAt < 0) return page;

  const defaults = await loadPageDefaults(visit);
  const figures = fragment(visit, createElement(CartFigures, { cart: defaults.cart }));
  return Buffer.concat([
    page.subarray(0, figuresAt),
    Buffer.from(figures.body as string),
    page.subarray(page.indexOf('</a>', figuresAt), defaultsAt),
    Buffer.from(DEFAULTS_START + scriptJson(defaults)),
    page.subarray(page.indexOf('</script>', defaultsAt)),
  ]);
}
