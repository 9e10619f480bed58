import type { ReactElement } from 'react';
import { BranchFacts } from '../../islands/shipping/BranchFacts';
import { companyName } from '../../src/common/delivery';
import type { FormState } from '../../src/common/forms';
import { PATHS } from '../../src/common/paths';
import { type BranchJson, PICKUP_PATH, wordingOf } from '../../src/common/pickup';
import { Alert } from '../../src/ui/Alert';
import { Button, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { useLocale } from '../../src/ui/locale';
import { CartSteps } from '../cart/CartSteps';

interface PickupPageProps {
  company: number;
  ownName?: string;
  search: string;
  /** Undefined when the outside service does not answer. */
  branches?: BranchJson[];
  hasMore: boolean;
  state?: FormState;
}

function Results({ branches, hasMore }: PickupPageProps): ReactElement {
  const { t } = useLocale();
  if (!branches) return <Alert tone="danger">{t('shipping.pickup.errors.service')}</Alert>;
  if (branches.length === 0)
    return (
      <EmptyState
        icon="map-pin"
        title={t('shipping.pickup.none')}
        text={t('shipping.pickup.noneHint')}
      />
    );
  return (
    <>
      {hasMore && <p className="muted">{t('shipping.pickup.more')}</p>}
      <ul id="points-package_location" className="grid bare-list">
        {branches.map((branch) => (
          <li key={branch.id} className="card stack point-card">
            <BranchFacts branch={branch} />
            <Button name="package_location" value={branch.id}>
              {t('shipping.pickup.select')}
              <span className="visually-hidden">: {branch.name}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Search and choose, without scripts or a map. */
export function PickupPage(props: PickupPageProps): ReactElement {
  const { t, href } = useLocale();
  const { company, ownName, search, state } = props;
  return (
    <CartSteps current={2}>
      <div>
        <h2>{t(`${wordingOf(company)}.choose`)}</h2>
        <p className="muted">{companyName(t, company, ownName)}</p>
      </div>
      <form className="field" action={href(PICKUP_PATH)}>
        <label htmlFor="point-search">{t('shipping.pickup.search')}</label>
        <div className="row point-search">
          <input
            id="point-search"
            type="search"
            name="search"
            maxLength={100}
            defaultValue={search}
          />
          <Button look="primary" icon="search">
            {t('shipping.pickup.find')}
          </Button>
        </div>
      </form>
      <Form id="points" action={href(PICKUP_PATH)} state={state}>
        <input type="hidden" name="company" value={company} />
        <input type="hidden" name="search" value={search} />
        <Results {...props} />
      </Form>
      <div>
        <LinkButton look="quiet" icon="arrow-left" href={href(PATHS.cartShipping)}>
          {t('shipping.pickup.back')}
        </LinkButton>
      </div>
    </CartSteps>
  );
}
