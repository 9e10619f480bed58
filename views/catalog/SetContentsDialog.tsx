import type { ReactElement } from 'react';
import { useQuantityText } from './quantity-texts';
import { productPath } from '../../src/common/paths';
import type { SetContent } from '../../src/shop/catalog';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';

interface SetContentsDialogProps {
  setId: number;
  contents: SetContent[];
}

/** The dialog that lists a set's parts, with the button that opens it. It needs no script. */
export function SetContentsDialog({ setId, contents }: SetContentsDialogProps): ReactElement {
  const { t, href } = useLocale();
  const quantityText = useQuantityText();
  const id = `obsah-sady-${setId}`;
  return (
    <div>
      <Button type="button" size="small" icon="boxes" popoverTarget={id}>
        {t('catalog.product.set.open')}
      </Button>
      <Dialog id={id} title={t('catalog.product.set.title')}>
        <ul className="set-contents stack tight bare-list">
          {contents.map(({ offer, quantity }) => (
            <li key={offer.id}>
              <Image picture={offer.picture} alt="" width={56} className="thumb" />
              {offer.isVisible ? (
                <a href={href(productPath(offer))}>{offer.name}</a>
              ) : (
                <span>{offer.name}</span>
              )}
              <strong className="numeric">
                {quantityText('catalog.product.set.pieces', offer.sold.unit, { pieces: quantity })}
              </strong>
            </li>
          ))}
        </ul>
      </Dialog>
    </div>
  );
}
