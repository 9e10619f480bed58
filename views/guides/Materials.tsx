import type { ReactElement } from 'react';
import MaterialsTotal from '../../islands/guides/MaterialsTotal.island';
import { formatQuantity } from '../../src/common/measures';
import { needsOptions } from '../../src/common/options';
import { productPath } from '../../src/common/paths';
import type { Material } from '../../src/shop/guides';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';
import { AddToCartForm } from '../cart/AddToCartForm';
import { AvailabilityNote } from '../catalog/AvailabilityNote';
import { PriceTag } from '../catalog/PriceTag';
import { useQuantityText } from '../catalog/quantity-texts';

function MaterialLine({ material }: { material: Material }): ReactElement {
  const { t, href, language } = useLocale();
  const quantityText = useQuantityText();
  const { offer, quantity, available, amount } = material;
  return (
    <li>
      <input
        type="checkbox"
        name="id"
        value={offer.id}
        defaultChecked={available > 0}
        disabled={available === 0}
        data-amount={amount}
        aria-label={offer.name}
      />
      {available > 0 && <input type="hidden" name={`quantity_${offer.id}`} value={available} />}
      <Image picture={offer.picture} alt="" width={56} className="thumb" />
      <div>
        <a href={href(productPath(offer))}>{offer.name}</a>
        <div className="row">
          <span className="muted">{`${formatQuantity({ quantity, sold_by: offer.sold.unit }, language)} ×`}</span>
          <PriceTag offer={offer} />
        </div>
        <AvailabilityNote offer={offer} />
        {offer.variantCount > 0 && <small className="muted">{t('guides.materials.choose')}</small>}
        {needsOptions(offer) && <small className="muted">{t('options.onProductPage')}</small>}
        {available > 0 && available < quantity && (
          <small className="toned warning">
            {quantityText('guides.materials.fewer', offer.sold.unit, { available, quantity })}
          </small>
        )}
      </div>
    </li>
  );
}

export function Materials({ materials }: { materials: Material[] }): ReactElement {
  const amounts = materials.filter(({ available }) => available > 0).map(({ amount }) => amount);
  return (
    // Boxes that the browser restored after Back would disagree with the total.
    <AddToCartForm autoComplete="off">
      <MaterialsTotal amounts={amounts}>
        <ul className="guide-lines bare-list stack">
          {materials.map((material) => (
            <MaterialLine key={material.offer.id} material={material} />
          ))}
        </ul>
      </MaterialsTotal>
    </AddToCartForm>
  );
}
