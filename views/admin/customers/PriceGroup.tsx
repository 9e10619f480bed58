import type { ReactElement } from 'react';
import { WHOLESALE_LIST } from '../../../src/common/price-tiers';
import type { PriceList } from '../../../src/shop/catalog';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, Panel } from '../core';

interface PriceGroupProps {
  id: number;
  priceGroup?: string;
  priceLists: PriceList[];
}

/** Wholesale is among the roles, so a shop with no other list has no such panel. */
export function PriceGroup({ id, priceGroup, priceLists }: PriceGroupProps): ReactElement | null {
  const { t } = useLocale();
  const groups = priceLists.filter(({ key }) => key !== WHOLESALE_LIST);
  if (groups.length === 0) return null;
  return (
    <Panel title={t('admin-customers.group.title')} hint={t('admin-customers.group.hint')}>
      {groups.map(({ key, name }) => (
        <div
          key={key}
          className="row between"
          role="group"
          aria-label={name}
          data-right={key === priceGroup ? undefined : 'customers:write'}
        >
          <span>
            {name}{' '}
            {key === priceGroup && (
              <Badge tone="success">{t('admin-customers.group.member')}</Badge>
            )}
          </span>
          <ActionButton
            size="small"
            action={`/admin/customers/${id}/group`}
            fields={{ group: key === priceGroup ? '' : key }}
          >
            {t(key === priceGroup ? 'admin-customers.group.leave' : 'admin-customers.group.join')}
          </ActionButton>
        </div>
      ))}
    </Panel>
  );
}
