import type { ReactElement } from 'react';
import type { SellersGoods } from '../../../src/shop/sellers';
import { useLocale } from '../../../src/ui/locale';

export function SellersGoodsNote({ goods }: { goods: SellersGoods[] }): ReactElement {
  const { t } = useLocale();
  return (
    <>
      {goods.map(({ name, seller }, index) => (
        <small key={index} className="parcel-note">
          {t('admin-dispatch.fromSeller', { name, seller })}
        </small>
      ))}
    </>
  );
}
