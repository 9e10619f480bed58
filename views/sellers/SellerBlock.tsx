import type { ReactElement } from 'react';
import { sellerPath } from '../../src/common/sellers';
import { shorten } from '../../src/common/text';
import type { PublicSeller } from '../../src/shop/sellers';
import { Image } from '../../src/ui/Image';
import { useLocale } from '../../src/ui/locale';

export function SellerBlock({ seller }: { seller: PublicSeller }): ReactElement {
  const { t, href } = useLocale();
  return (
    <div id="predajca" className="card stack tight">
      <div className="row">
        {seller.picture && (
          <Image picture={seller.picture} alt="" width={56} className="seller-picture" />
        )}
        <p>
          <small className="muted">{t('sellers.public.from')}</small>
          <br />
          <a href={href(sellerPath(seller.slug))}>
            <strong>{seller.name}</strong>
          </a>
        </p>
      </div>
      {seller.description && <p>{shorten(seller.description, 200)}</p>}
      <small className="muted">{t('sellers.public.soldByUs')}</small>
    </div>
  );
}
