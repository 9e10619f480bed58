import type { ReactElement } from 'react';
import ClaimFormIsland from '../../islands/claims/ClaimForm.island';
import type { FormState } from '../../src/common/forms';
import type { ClaimType } from '../../src/shop/claims';
import type { Order } from '../../src/shop/orders';
import { EmptyState } from '../../src/ui/EmptyState';
import { useLocale } from '../../src/ui/locale';
import { BackToOrder } from './parts';

export interface ClaimFormProps {
  order: Order;
  types: ClaimType[];
  asksIban: boolean;
  state?: FormState;
}

export function ClaimForm({ order, types, asksIban, state }: ClaimFormProps): ReactElement {
  const kinds = types.map(({ id, name, description, fail }) => ({
    value: id,
    label: name,
    note: description,
    fail,
  }));
  return (
    <ClaimFormIsland
      reference={order.reference}
      kinds={kinds}
      asksIban={asksIban}
      initial={state}
    />
  );
}

export function ClaimPage(props: ClaimFormProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="container slim page stack">
      <h1>{t('claims.title.claims')}</h1>
      <p className="muted">{t('claims.intro.claims')}</p>
      <div className="card">
        {props.order.state === 'cancelled' ? (
          <EmptyState icon="package" title={t('claims.cancelled')} />
        ) : (
          <ClaimForm {...props} />
        )}
      </div>
      <BackToOrder order={props.order} />
    </div>
  );
}
