import type { ListedProduct } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { Image } from '../../../src/ui/Image';
import { useLocale } from '../../../src/ui/locale';
import type { ListColumn } from '../core';

export function useProductColumns(): ListColumn<ListedProduct>[] {
  const { t, href, money } = useLocale();
  return [
    {
      title: t('admin-products.field.name'),
      sort: 'name',
      cell: (product) => (
        <div className="listed-product">
          <Image picture={product.picture} alt="" width={40} className="thumb" />
          <div className="row">
            <a href={href(`/admin/products/${product.id}`)}>{product.name}</a>
            {product.type !== 'single' && <Badge>{t(`admin-products.type.${product.type}`)}</Badge>}
            {product.variant_count > 0 && (
              <Badge>
                {t('admin-products.product.variantCount', { count: product.variant_count })}
              </Badge>
            )}
            {product.sale_id !== null && (
              <Badge tone="accent">{t('admin-products.state.sale')}</Badge>
            )}
            {!product.visible && <Badge tone="warning">{t('admin-products.state.hidden')}</Badge>}
          </div>
        </div>
      ),
    },
    { title: t('admin-products.field.code'), sort: 'code', cell: ({ code }) => code },
    {
      title: t('admin-products.panel.price'),
      sort: 'price',
      isNumeric: true,
      cell: ({ price }) => (price === null ? '–' : money(price, 'EUR')),
    },
    {
      title: t('admin.nav.stock'),
      sort: 'stock',
      isNumeric: true,
      cell: ({ stock }) => stock ?? '–',
    },
  ];
}
