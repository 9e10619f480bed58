import type { ReactElement } from 'react';
import type { ProductDetail } from '../../src/shop/catalog';
import { Facts } from '../../src/ui/Facts';
import { hasOwnCode } from '../../src/common/own-code';
import { useLocale } from '../../src/ui/locale';

/** Regulation 2023/988 art. 19: an offer names its maker and carries its warnings, unfolded. */
function Safety({ product }: { product: ProductDetail }): ReactElement | null {
  const { t } = useLocale();
  const { manufacturer, safety } = product;
  const hasMaker = Boolean(manufacturer.name || manufacturer.contact);
  if (!hasMaker && !safety) return null;
  return (
    <section id="vyrobca" className="card stack">
      {hasMaker && (
        <>
          <h2>{t('catalog.product.manufacturer')}</h2>
          <div>
            <strong>{manufacturer.name}</strong>
            <p className="lines muted">{manufacturer.contact}</p>
          </div>
        </>
      )}
      {safety && (
        <>
          <h2>{t('catalog.product.safety')}</h2>
          <p className="lines">{safety}</p>
        </>
      )}
    </section>
  );
}

export function ProductFacts({ product }: { product: ProductDetail }): ReactElement {
  const { t } = useLocale();
  const { offer, parameters } = product;
  const facts = [
    ...parameters.map(({ name, values }) => ({ label: name, value: values.join(', ') })),
    hasOwnCode(offer) && { label: t('catalog.product.code'), value: offer.code },
    offer.ean && { label: 'EAN', value: offer.ean },
  ];
  return (
    <div className="product-facts" data-part={product.family ? 'facts' : undefined}>
      {facts.some(Boolean) && (
        <section id="parametre" className="card stack">
          <h2>{t('catalog.product.parameters')}</h2>
          <Facts facts={facts} />
        </section>
      )}
      <Safety product={product} />
    </div>
  );
}
