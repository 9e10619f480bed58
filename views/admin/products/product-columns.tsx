import type { FormState } from '../../../src/common/forms';
import { hasOwnCode } from '../../../src/common/own-code';
import { formatQuantity } from '../../../src/common/measures';
import { type CellKind, hasCell } from '../../../src/common/product-cells';
import type { ReactNode } from 'react';
import type { ListedProduct } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { Image } from '../../../src/ui/Image';
import { useLocale } from '../../../src/ui/locale';
import type { ListColumn } from '../core';
import { Cell } from './product-cells';

/** With `cells` for the list of products, and without for the variants in a product's form. */
export function useProductColumns(cells?: FormState): ListColumn<ListedProduct>[] {
  const { t, href, money, language } = useLocale();
  const stockOf = ({ stock, sold_by }: ListedProduct): string =>
    stock === null ? '–' : formatQuantity({ quantity: stock, sold_by }, language);
  function figureOf(kind: CellKind, product: ListedProduct, shown: ReactNode): ReactNode {
    if (!cells) return shown;
    if (!hasCell(kind, product)) return <span className="cell-figure">{shown}</span>;
    return <Cell kind={kind} product={product} state={cells} />;
  }
  return [
    {
      title: t('admin-products.field.name'),
      sort: 'name',
      cell: (product) => (
        <div className="listed-product">
          <Image picture={product.picture} alt="" width={40} className="thumb" />
          <div className="row">
            <a href={href(`/admin/products/${product.id}`)}>{product.name}</a>
            {product.type !== 'single' && cells && (
              <Badge>{t(`admin-products.type.${product.type}`)}</Badge>
            )}
            {product.variant_count > 0 && (
              <Badge>
                {t('admin-products.product.variantCount', { count: product.variant_count })}
              </Badge>
            )}
            {product.sale_id !== null && (
              <Badge tone="accent">{t('admin-products.state.sale')}</Badge>
            )}
            {product.availability && product.availability !== 'normal' && (
              <Badge>{t(`admin-products.availability.${product.availability}`)}</Badge>
            )}
            {product.unlisted && <Badge>{t('admin-products.field.unlisted')}</Badge>}
            {!product.visible && <Badge tone="warning">{t('admin-products.state.hidden')}</Badge>}
          </div>
        </div>
      ),
    },
    {
      title: t('admin-products.field.code'),
      sort: 'code',
      cell: (product) => (
        <span className="listed-code">{hasOwnCode(product) ? product.code : '–'}</span>
      ),
    },
    {
      title: t(cells ? 'admin-products.field.price' : 'admin-products.panel.price'),
      sort: 'price',
      isNumeric: true,
      cell: (product) =>
        figureOf('price', product, product.price === null ? '–' : money(product.price, 'EUR')),
    },
    {
      title: t('admin.nav.stock'),
      sort: 'stock',
      isNumeric: true,
      cell: (product) => figureOf('stock', product, stockOf(product)),
    },
  ];
}
