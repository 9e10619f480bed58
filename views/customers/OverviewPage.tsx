import type { ReactElement } from 'react';
import { Avatar } from '../../islands/customers/Avatar';
import { ACCOUNT_PATHS, CONTACT_LISTS } from '../../src/common/account';
import { fullName } from '../../src/common/addresses';
import type { Role } from '../../src/common/roles';
import type { Account } from '../../src/shop/customers';
import { Alert } from '../../src/ui/Alert';
import { Badge } from '../../src/ui/Badge';
import { useLocale } from '../../src/ui/locale';
import { type CreditStanding, OpenInvoices } from '../credit/OpenInvoices';
import { type PurchaseRow, PurchaseTable } from './PurchaseTable';

interface OverviewPageProps {
  account: Account;
  avatar: string | null;
  /** The lines of the main delivery address. */
  address?: string[];
  /** The roles that wait for staff. */
  requests: Role[];
  hasCompany: boolean;
  unread: number;
  purchases: PurchaseRow[];
  standing: CreditStanding;
}

export function OverviewPage({
  account,
  avatar,
  address,
  requests,
  hasCompany,
  unread,
  purchases,
  standing,
}: OverviewPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      {requests.map((role) => (
        <Alert key={role}>
          {t(`customers.roles.${role}.waiting`)}{' '}
          {role === 'ROLE_WHOLESALE' && !hasCompany && (
            <a href={href(`${ACCOUNT_PATHS.details}#${CONTACT_LISTS.invoice.section}`)}>
              {t('customers.roles.ROLE_WHOLESALE.addCompany')}
            </a>
          )}
        </Alert>
      ))}
      {unread > 0 && (
        <Alert>
          <a href={href(ACCOUNT_PATHS.notifications)}>
            {t('customers.overview.unread', { number: unread })}
          </a>
        </Alert>
      )}
      <div className="fields">
        <section className="card row">
          <Avatar source={avatar} />
          <div className="stack tight">
            <h2>{fullName(account) || t('customers.overview.welcome')}</h2>
            <p className="muted">{account.email}</p>
            {account.roles.includes('ROLE_WHOLESALE') && (
              <p>
                <Badge tone="accent">{t('customers.overview.wholesale')}</Badge>
              </p>
            )}
            <a href={href(ACCOUNT_PATHS.details)}>{t('customers.overview.edit')}</a>
          </div>
        </section>
        <section className="card stack tight">
          <h2>{t('customers.overview.address')}</h2>
          <p className="muted">{address?.join(', ') ?? t('customers.overview.noAddress')}</p>
          <a href={href(`${ACCOUNT_PATHS.details}#${CONTACT_LISTS.delivery.section}`)}>
            {t('customers.overview.addresses')}
          </a>
        </section>
      </div>
      <OpenInvoices {...standing} />
      <section className="stack">
        <div className="row between">
          <h2>{t('customers.overview.last')}</h2>
          {purchases.length > 0 && (
            <a href={href(ACCOUNT_PATHS.purchases)}>{t('customers.overview.all')}</a>
          )}
        </div>
        <PurchaseTable purchases={purchases} />
      </section>
    </>
  );
}
