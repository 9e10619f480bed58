import type { ReactElement } from 'react';
import type { Offer } from '../../src/shop/catalog';
import type { PublicSeller } from '../../src/shop/sellers';
import { EmptyState } from '../../src/ui/EmptyState';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { ProductGrid } from '../catalog/ProductGrid';

export function SellerPage({
  seller,
  offers,
}: {
  seller: PublicSeller;
  offers: Offer[];
}): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container page stack loose">
      <div className="stack">
        <div className="row">
          {seller.picture && (
            <Image picture={seller.picture} alt="" width={64} className="seller-picture" isEager />
          )}
          <h1>{seller.name}</h1>
        </div>
        {seller.description && <p className="prose lines">{seller.description}</p>}
        <small className="muted">{t('sellers.public.soldByUs')}</small>
      </div>
      <section className="stack">
        <h2>{t('sellers.public.products')}</h2>
        {offers.length > 0 ? (
          <ProductGrid offers={offers} isFirst />
        ) : (
          <EmptyState icon="store" title={t('sellers.products.empty')} />
        )}
      </section>
    </div>
  );
}
