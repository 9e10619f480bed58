import type { ReactElement } from 'react';
import { isByThePiece } from '../../src/common/measures';
import { withLeastSurcharge } from '../../src/common/least-price';
import { hasSurcharges, surchargesOf } from '../../src/common/option-prices';
import { amountOf } from '../../src/common/quantities';
import { shownPrice } from '../../src/common/shown-price';
import type { Offer, ProductDetail } from '../../src/shop/catalog';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { Icon } from '../../src/ui/Icon';
import type { IconName } from '../../src/ui/icon-names';
import { useLocale } from '../../src/ui/locale';
import { LeastPriceNote } from '../options/LeastPriceNote';
import { WithdrawalNote } from '../options/WithdrawalNote';
import { AvailabilityNote } from './AvailabilityNote';
import { BuyForm } from './BuyForm';
import { DealNote } from './DealNote';
import { ProductPrice } from './ProductPrice';
import { QuantityBreaks } from './QuantityBreaks';
import { SetContentsDialog } from './SetContentsDialog';
import { VariantPicker } from './VariantPicker';
import { useQuantityText } from './quantity-texts';

function VariantsButton({ parent }: { parent: Offer }): ReactElement {
  const { t } = useLocale();
  const look = {
    look: 'primary',
    size: 'large',
    children: t('catalog.product.variants.choose'),
  } as const;
  if (parent.stock === 0) return <Button type="button" disabled {...look} />;
  return <LinkButton href="#varianty" {...look} />;
}

/** A variant's alternatives are its siblings, while any of them is sold. */
function AlternativesButton({ product }: { product: ProductDetail }): ReactElement | null {
  const { t } = useLocale();
  const hasSiblings = product.family?.parent.isDiscontinued === false;
  if (!hasSiblings && product.related.length === 0) return null;
  return (
    <LinkButton look="primary" size="large" href={hasSiblings ? '#varianty' : '#suvisiace'}>
      {t('catalog.product.discontinued.choose')}
    </LinkButton>
  );
}

function Promises({ product: { offer, points } }: { product: ProductDetail }): ReactElement | null {
  const { t, money } = useLocale();
  const quantityText = useQuantityText();
  const { unit, least, step } = offer.sold;
  const notes: [IconName, string][] = [];
  if (!isByThePiece(offer.sold) && !offer.hasPriceRange) {
    const cheapest = withLeastSurcharge(offer).price;
    const price = shownPrice(t, cheapest, (amount) => money(amountOf(amount, least)));
    notes.push([
      'info',
      quantityText('catalog.product.notes.step', unit, { least, step }, { price }),
    ]);
  }
  if (offer.isGiftCard) notes.push(['gift', t('gift-cards.promise')]);
  else if (offer.type === 'attachment')
    notes.push(['download', t('catalog.product.notes.download')]);
  if (offer.isManufactured) notes.push(['scissors', t('catalog.product.notes.manufactured')]);
  const wait = Math.max(0, ...offer.backorderUse.map((use) => use.days));
  if (wait > offer.leadDays)
    notes.push(['truck', t('catalog.product.notes.beyondStock', { count: wait })]);
  if (offer.cartLimit)
    notes.push([
      'info',
      quantityText('catalog.product.notes.limit', unit, { limit: offer.cartLimit }),
    ]);
  if (points > 0) {
    const key = offer.hasPriceRange
      ? 'catalog.product.notes.pointsFrom'
      : 'catalog.product.notes.points';
    notes.push(['coins', quantityText(key, unit, { one: 1 }, { count: points })]);
  }
  if (offer.stock === 0 || notes.length === 0) return null;
  return (
    <ul className="product-notes stack tight bare-list">
      {notes.map(([icon, text]) => (
        <li key={icon}>
          <Icon name={icon} className="toned accent" /> {text}
        </li>
      ))}
    </ul>
  );
}

/** A choice that is only begun has the price and the stock of the variants that it leaves. */
function asChosen(product: ProductDetail): ProductDetail {
  return product.family?.choice ? { ...product, offer: product.family.range.offer } : product;
}

export function BuyBox(props: { product: ProductDetail }): ReactElement {
  const { t } = useLocale();
  const product = asChosen(props.product);
  const { offer, family, contents } = product;
  const isMissing = family?.range.count === 0;
  const following = hasSurcharges(offer) && {
    'data-script': 'options/price',
    'data-surcharges': JSON.stringify(surchargesOf(offer.options)),
  };
  return (
    <div className="buy-box card stack" {...following}>
      <ProductPrice product={product} />
      <LeastPriceNote offer={offer} />
      <QuantityBreaks offer={offer} />
      {family && <VariantPicker family={family} current={offer} />}
      {contents.length > 0 && <SetContentsDialog setId={offer.id} contents={contents} />}
      {isMissing ? (
        <Alert tone="warning">{t('catalog.product.variants.missing')}</Alert>
      ) : (
        <AvailabilityNote offer={offer} />
      )}
      {offer.isDiscontinued && <AlternativesButton product={product} />}
      {!offer.isPurchasable && !offer.isDiscontinued && <VariantsButton parent={offer} />}
      {offer.isPurchasable && offer.stock !== 0 && <BuyForm offer={offer} />}
      <WithdrawalNote offer={offer} />
      {offer.deal && <DealNote deal={offer.deal} />}
      <Promises product={product} />
    </div>
  );
}
