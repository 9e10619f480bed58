import type { ReactElement } from 'react';
import { MOST_PER_LINE } from '../../src/common/cart-json';
import { productPath } from '../../src/common/paths';
import type { QuotedItem } from '../../src/shop/cart';
import type { Offer } from '../../src/shop/catalog';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { QuantityInput } from '../../src/ui/QuantityInput';
import { useLocale } from '../../src/ui/locale';
import { AvailabilityNote } from '../catalog/AvailabilityNote';
import { WholesaleNote } from '../catalog/PriceTag';
import { SetContentsDialog } from '../products/SetContentsDialog';
import { CallForm } from './CallForm';

const UPDATE = { page: 'mnozstvo', call: 'update' };

export function BasketLine({ item, parts }: { item: QuotedItem; parts: Offer[] }): ReactElement {
  const { t, href, money } = useLocale();
  const { offer, quantity, unitPrice, available } = item;
  const { id, name } = offer;
  const contents = offer.parts.flatMap((part) => {
    const partOffer = parts.find((each) => each.id === part.id);
    return partOffer ? [{ offer: partOffer, quantity: part.quantity }] : [];
  });
  return (
    <li className="basket-line">
      <Image picture={offer.picture} alt="" width={88} className="square" />
      <div className="basket-name">
        <a href={href(productPath(offer))}>{name}</a>
        <small
          className="muted"
          title={offer.price.isRetailFallback ? t('catalog.price.retail') : undefined}
        >
          {t('cart.unitPrice', { price: money(unitPrice) })}
        </small>
        <WholesaleNote price={offer.price} />
        {available === null ? (
          <AvailabilityNote offer={offer} />
        ) : (
          <strong className="toned danger">{t('cart.available', { available })}</strong>
        )}
        {contents.length > 0 && <SetContentsDialog setId={id} contents={contents} />}
      </div>
      <CallForm
        to={UPDATE}
        hiddenFields={{ id }}
        id={`line-${id}`}
        className="row basket-quantity"
        data-name={name}
      >
        <QuantityInput
          label={t('cart.quantityOf', { name })}
          defaultValue={quantity}
          min={0}
          max={MOST_PER_LINE}
        />
        <Button
          look="quiet"
          icon="refresh-cw"
          label={t('cart.recalculate')}
          className="without-js"
        />
      </CallForm>
      <strong className="numeric">{money(unitPrice * quantity)}</strong>
      <CallForm to={UPDATE} hiddenFields={{ id, quantity: 0 }} className="basket-remove">
        <Button look="quiet" icon="trash-2" label={t('cart.remove.named', { name })} />
      </CallForm>
    </li>
  );
}
