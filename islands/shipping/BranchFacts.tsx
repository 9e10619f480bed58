import type { ReactElement } from 'react';
import { type BranchJson, addressLine } from '../../src/common/pickup';
import { Icon } from '../../src/ui/Icon';
import { useLocale } from '../../src/ui/locale';

export function BranchFacts({ branch }: { branch: BranchJson }): ReactElement {
  const { t } = useLocale();
  const { name, place, openingHoursCompact: hours = [] } = branch;
  return (
    <div className="stack tight">
      <p>
        <strong>{name}</strong>
        <br />
        {[place && !name.includes(place) && place, addressLine(branch.address)]
          .filter(Boolean)
          .join(', ')}
      </p>
      {hours.length > 0 && (
        <ul className="bare-list muted" aria-label={t('shipping.pickup.hours')}>
          {hours.map((line) => (
            <li key={line}>
              <small>{line}</small>
            </li>
          ))}
        </ul>
      )}
      {branch.creditCardPayment && (
        <small>
          <Icon name="credit-card" /> {t('shipping.pickup.card')}
        </small>
      )}
      {branch.cashOnDelivery === false && (
        <small>
          <Icon name="info" /> {t('shipping.pickup.noCash')}
        </small>
      )}
    </div>
  );
}
