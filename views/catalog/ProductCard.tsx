import type { ReactElement } from 'react';
import { withLeastSurcharge } from '../../src/common/least-price';
import { isByThePiece } from '../../src/common/measures';
import { needsOptions } from '../../src/common/options';
import { productPath } from '../../src/common/paths';
import type { Offer, Price } from '../../src/shop/catalog';
import { Badge } from '../../src/ui/Badge';
import { Button, LinkButton } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { FavoriteButton } from '../favorites/FavoriteButton';
import { AvailabilityNote } from './AvailabilityNote';
import { PriceTag } from './PriceTag';

/** Rounded down, so that a reduction is never overstated. */
export function percentOff({ amount, prior }: Price): number {
  return prior ? Math.floor(((prior - amount) * 100) / prior) : 0;
}

function Ribbons({ offer }: { offer: Offer }): ReactElement | null {
  const { t } = useLocale();
  const percent = percentOff(offer.price);
  if (percent === 0 && offer.ribbons.length === 0) return null;
  return (
    <p className="card-ribbons">
      {percent > 0 && (
        <span className="badge card-sale">{t('catalog.price.off', { percent })}</span>
      )}
      {offer.ribbons.map((ribbon) => (
        <Badge key={ribbon} tone="accent">
          {ribbon}
        </Badge>
      ))}
    </p>
  );
}

function CardAction({ offer }: { offer: Offer }): ReactElement {
  const { t, href } = useLocale();
  const hasVariants = offer.variantCount > 0;
  // Nobody should find a length in the cart that they have not chosen.
  const needsQuantity = !isByThePiece(offer.sold);
  const plainText = needsQuantity ? 'catalog.card.quantity' : 'catalog.card.add';
  const text = hasVariants
    ? t('catalog.card.variants', { count: offer.variantCount })
    : t(needsOptions(offer) ? 'options.customise' : plainText);
  const name = `${text}: ${offer.name}`;
  if (offer.stock === 0 || !offer.isVisible) {
    return (
      <Button type="button" disabled aria-label={name}>
        {text}
      </Button>
    );
  }
  if (hasVariants || needsOptions(offer) || needsQuantity) {
    return (
      <LinkButton href={href(productPath(offer))} aria-label={name}>
        {text}
      </LinkButton>
    );
  }
  return (
    <AddToCartForm>
      <input type="hidden" name="id" value={offer.id} />
      <input type="hidden" name="quantity" value="1" />
      <Button icon="shopping-bag" className="card-add" aria-label={name}>
        {text}
      </Button>
    </AddToCartForm>
  );
}

export function ProductCard({ offer, isEager }: { offer: Offer; isEager?: boolean }): ReactElement {
  const { href } = useLocale();
  const advertised = withLeastSurcharge(offer);
  return (
    <li className="product-card">
      <Image
        picture={offer.picture}
        alt=""
        width={300}
        sizes="(width < 640px) 45vw, 300px"
        className="square"
        isEager={isEager}
      />
      <a className="card-name" href={href(productPath(offer))}>
        {offer.name}
      </a>
      <Ribbons offer={advertised} />
      <AvailabilityNote offer={offer} />
      <PriceTag offer={advertised} />
      <CardAction offer={offer} />
      <FavoriteButton kind="product" id={offer.id} name={offer.name} />
    </li>
  );
}
