import type { ReactElement } from 'react';
import { MOST_PER_LINE } from '../../src/common/cart-json';
import { isDigitalContent } from '../../src/common/gift-cards';
import { nameWithOptions } from '../../src/common/options';
import { productPath } from '../../src/common/paths';
import { amountOf } from '../../src/common/quantities';
import type { QuotedItem } from '../../src/shop/cart';
import type { Offer } from '../../src/shop/catalog';
import { Button } from '../../src/ui/Button';
import { Image } from '../../src/ui/Image';
import { QuantityInput } from '../../src/ui/QuantityInput';
import { useField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { AvailabilityNote } from '../catalog/AvailabilityNote';
import { SetContentsDialog } from '../catalog/SetContentsDialog';
import { priceOfUnit, useQuantityText } from '../catalog/quantity-texts';
import { LinePriceNotes } from './LinePriceNotes';
import { LineOptions } from '../options/LineOptions';

export interface RemovedLine {
  key: string;
  offer: Offer;
  position: number;
}

function QuantityField({ item }: { item: QuotedItem }): ReactElement {
  const { t } = useLocale();
  const { offer, quantity } = item;
  const name = nameWithOptions({ name: offer.name, options: item.options });
  const label = t('cart.quantityOf', { name });
  const { value, control, notes } = useField({ name: `quantity_${item.key}`, label });
  return (
    <div className="field basket-quantity">
      <div className="row">
        <QuantityInput
          label={label}
          most={MOST_PER_LINE}
          rule={offer.sold}
          defaultValue={typeof value === 'string' ? value : quantity}
          data-name={name}
          {...control}
        />
        <Button
          look="quiet"
          icon="refresh-cw"
          label={t('cart.recalculate')}
          className="without-js"
        />
      </div>
      {notes}
    </div>
  );
}

/** Stands where the line stood, with its button away from where the trash icon was. */
export function RemovedBasketLine({ line: { key, offer } }: { line: RemovedLine }): ReactElement {
  const { t } = useLocale();
  return (
    <li className="basket-line removed" id={`line-${key}`}>
      <Image picture={offer.picture} alt="" width={88} className="square" />
      <p className="basket-name muted" id="removed-name">
        {t('cart.removed.line', { name: offer.name })}
      </p>
      <Button name="undo" value="1" className="basket-quantity" aria-describedby="removed-name">
        {t('cart.removed.undo')}
      </Button>
    </li>
  );
}

export function BasketLine({ item, parts }: { item: QuotedItem; parts: Offer[] }): ReactElement {
  const { t, href, money } = useLocale();
  const { offer, quantity, unitPrice, available } = item;
  const { id, name } = offer;
  const { unit } = offer.sold;
  const quantityText = useQuantityText();
  const contents = offer.parts.flatMap((part) => {
    const partOffer = parts.find((each) => each.id === part.id);
    return partOffer ? [{ offer: partOffer, quantity: part.quantity }] : [];
  });
  return (
    <li className="basket-line" id={`line-${item.key}`}>
      <Image picture={offer.picture} alt="" width={88} className="square" />
      <div className="basket-name">
        <a href={href(productPath(offer))}>{name}</a>
        <LineOptions options={item.options} isNoWithdrawal={item.isNoWithdrawal} />
        <small
          className="muted"
          title={offer.price.isRetailFallback ? t('catalog.price.retail') : undefined}
        >
          {priceOfUnit(t, money(unitPrice), unit)}
        </small>
        <LinePriceNotes item={item} />
        {available === null ? (
          <AvailabilityNote offer={offer} />
        ) : (
          <strong className="toned danger">
            {quantityText('cart.available', unit, { available })}
          </strong>
        )}
        {contents.length > 0 && <SetContentsDialog setId={id} contents={contents} />}
      </div>
      {!isDigitalContent(offer) && <QuantityField item={item} />}
      <strong className="numeric">{money(amountOf(unitPrice, quantity))}</strong>
      <Button
        id={`remove-${item.key}`}
        name="remove"
        value={item.key}
        look="quiet"
        icon="trash-2"
        label={t('cart.remove.named', { name: nameWithOptions({ name, options: item.options }) })}
        className="basket-remove"
      />
    </li>
  );
}
