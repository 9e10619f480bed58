import type { ReactElement, ReactNode } from 'react';
import { addressLines } from '../../../src/common/addresses';
import { companyNumberLines } from '../../../src/common/company-numbers';
import { formatPhone } from '../../../src/common/contacts';
import { type Paged, unique } from '../../../src/common/lists';
import { OLD_ORDER_PATHS } from '../../../src/common/old-orders';
import { withQuery } from '../../../src/common/paths';
import { CUSTOMER_ROLES, type Role } from '../../../src/common/roles';
import type { PriceList } from '../../../src/shop/catalog';
import type { CreditTerms } from '../../../src/shop/credit';
import type { ContactLists, Profile } from '../../../src/shop/customers';
import type { Coupon, PointStanding } from '../../../src/shop/loyalty';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { LinkButton } from '../../../src/ui/Button';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, PageHead, Panel } from '../core';
import { CustomerCredit } from '../credit/TermsPages';
import { PriceGroup } from './PriceGroup';

export interface Customer {
  id: number;
  profile: Profile;
  roles: Role[];
  requests: Role[];
  priceGroup?: string;
  priceLists: PriceList[];
  creditTerms?: CreditTerms;
  contacts: ContactLists;
  points: PointStanding;
  coupons: Paged<Coupon>;
  unread: number;
  oldOrders: number;
  mayChange: boolean;
  /** Why the account cannot be erased now. */
  obstacle?: string;
}

export function nameOf(person: Pick<Profile, 'first_name' | 'last_name' | 'email'>): string {
  return `${person.first_name} ${person.last_name}`.trim() || person.email;
}

function Contacts({ profile, contacts }: Customer): ReactElement {
  const { t } = useLocale();
  const emails = unique([profile.email, ...contacts.email.map(({ value }) => value.raw)]);
  const phones = unique([profile.phone, ...contacts.phone.map(({ value }) => value.raw)]);
  return (
    <Panel title={t('admin-customers.contacts')}>
      <ul className="bare-list stack tight written">
        {emails.map((email) => (
          <li key={email}>
            <a href={`mailto:${email}`}>{email}</a>
          </li>
        ))}
        {phones.filter(Boolean).map((phone) => (
          <li key={phone}>
            <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
          </li>
        ))}
      </ul>
      {(['delivery', 'invoice'] as const).flatMap((kind) =>
        contacts[kind].map(({ id, value }) => (
          <p key={id} className="written">
            <small className="muted">{t(`admin-customers.address.${kind}`)}</small>
            {[
              '',
              ...addressLines(value),
              t(`ui.country.${value.country}`),
              ...companyNumberLines(t, value),
            ].join('\n')}
          </p>
        )),
      )}
    </Panel>
  );
}

function Roles({ id, roles, requests }: Customer): ReactElement {
  const { t } = useLocale();
  const button = (role: Role, change: string): ReactElement => (
    <ActionButton size="small" action={`/admin/customers/${id}/roles`} fields={{ role, change }}>
      {t(`admin-customers.roles.${change}`)}
    </ActionButton>
  );
  return (
    <Panel title={t('admin-customers.roles.title')}>
      {CUSTOMER_ROLES.map((role) => (
        <div
          key={role}
          className="row between"
          role="group"
          aria-label={t(`admin-customers.role.${role}`)}
          data-right={[...roles, ...requests].includes(role) ? undefined : 'customers:write'}
        >
          <span>
            {t(`admin-customers.role.${role}`)}{' '}
            {roles.includes(role) && (
              <Badge tone="success">{t('admin-customers.roles.held')}</Badge>
            )}
            {requests.includes(role) && (
              <Badge tone="warning">{t('admin-customers.roles.asks')}</Badge>
            )}
          </span>
          <div className="row">
            {button(role, roles.includes(role) ? 'revoke' : 'grant')}
            {requests.includes(role) && button(role, 'dismiss')}
          </div>
        </div>
      ))}
    </Panel>
  );
}

function Coupons({ id, coupons }: Customer): ReactElement {
  const { t, href } = useLocale();
  const add = (
    <LinkButton
      icon="plus"
      label={t('admin-customers.coupons.new')}
      href={href(`/admin/vouchers/new?account=${id}`)}
    />
  );
  return (
    <Panel title={t('admin-customers.coupons.title')} actions={add}>
      {coupons.total === 0 && <p className="muted">{t('admin-customers.coupons.empty')}</p>}
      {coupons.items.map(({ voucher, benefit, state }) => (
        <p key={voucher.id}>
          <a href={href(`/admin/vouchers/${voucher.id}`)}>{voucher.code}</a>
          <br />
          {benefit.title}{' '}
          <Badge tone={state === 'active' ? 'success' : 'neutral'}>
            {t(`admin-customers.coupons.${state}`)}
          </Badge>
        </p>
      ))}
      {coupons.total > coupons.items.length && (
        <a href={href(`/admin/vouchers?account=${id}`)}>
          {t('admin.list.all')} ({coupons.total})
        </a>
      )}
    </Panel>
  );
}

function Privacy({ id, obstacle }: Customer): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-customers.privacy.title')} hint={obstacle}>
      <div className="row">
        <ActionButton action={`/admin/customers/${id}/export`} icon="download">
          {t('admin-customers.privacy.export')}
        </ActionButton>
        {!obstacle && (
          <ActionButton
            action={`/admin/customers/${id}/erase`}
            look="danger"
            icon="trash-2"
            confirm={t('admin-customers.privacy.confirm')}
          >
            {t('admin-customers.privacy.erase')}
          </ActionButton>
        )}
      </div>
    </Panel>
  );
}

export function CustomerFrame(props: {
  customer: Customer;
  path: string;
  children: ReactNode;
}): ReactElement {
  const { t, href } = useLocale();
  const { customer } = props;
  const home = `/admin/customers/${customer.id}`;
  const archive = {
    path: withQuery(OLD_ORDER_PATHS.office, { q: customer.profile.email }),
    label: t('admin-old-orders.title'),
    count: customer.oldOrders,
  };
  const tabs = [
    { path: home, label: t('admin.nav.orders'), count: 0 },
    ...(customer.oldOrders > 0 ? [archive] : []),
    {
      path: `${home}/points`,
      label: t('admin-customers.points.title'),
      count: customer.points.balance,
    },
    {
      path: `/admin/messages/${customer.id}`,
      label: t('admin.nav.messages'),
      count: customer.unread,
    },
  ];
  return (
    <>
      <PageHead title={nameOf(customer.profile)} back="/admin/customers" />
      <div className="split">
        <div className="stack">
          <nav className="tabs" aria-label={t('admin-customers.history')}>
            {tabs.map(({ path, label, count }) => (
              <a
                key={path}
                href={href(path)}
                aria-current={path === props.path ? 'page' : undefined}
              >
                {label} {count !== 0 && <Badge tone="accent">{count}</Badge>}
              </a>
            ))}
          </nav>
          {props.children}
        </div>
        <div className="stack">
          <Contacts {...customer} />
          {customer.mayChange ? (
            <>
              <Roles {...customer} />
              <PriceGroup {...customer} />
            </>
          ) : (
            <Alert>{t('admin-staff.adminsAccount')}</Alert>
          )}
          <CustomerCredit id={customer.id} terms={customer.creditTerms} />
          <Coupons {...customer} />
          {customer.mayChange && <Privacy {...customer} />}
        </div>
      </div>
    </>
  );
}
