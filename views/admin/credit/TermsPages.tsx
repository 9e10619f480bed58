import type { ReactElement } from 'react';
import { CREDIT_PATHS } from '../../../src/common/credit-paths';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Minor } from '../../../src/common/money';
import type { CreditTerms, CustomerTerms, GroupTerms, TermsKey } from '../../../src/shop/credit';
import { Alert } from '../../../src/ui/Alert';
import { LinkButton } from '../../../src/ui/Button';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField, TextField } from '../../../src/ui/fields';
import { type Locale, useLocale } from '../../../src/ui/locale';
import { AdminList, EditForm, Entry, PageHead, Panel } from '../core';
import { CreditHead } from './CreditHead';

export interface TermsHolder {
  key: TermsKey;
  name: string;
  customer?: { groupTerms: CreditTerms | undefined; used: Minor };
}

function describeTerms({ t, money }: Locale, terms: CreditTerms | undefined): string {
  if (!terms) return t('admin-credit.terms.off');
  const limit =
    terms.limit === null
      ? t('admin-credit.terms.noLimit')
      : t('admin-credit.terms.limitOf', { amount: money(terms.limit, 'EUR') });
  return `${t('credit.dueIn', { count: terms.dueDays })} · ${limit}`;
}

/** For the customer's own page. */
export function CustomerCredit({ id, terms }: { id: number; terms?: CreditTerms }): ReactElement {
  const locale = useLocale();
  const { t, href } = locale;
  const title = t('admin-credit.terms.edit');
  const edit = (
    <LinkButton icon="pencil" label={title} href={href(`${CREDIT_PATHS.customerTerms}/${id}`)} />
  );
  return (
    <Panel title={title} actions={edit}>
      <p className={terms ? undefined : 'muted'}>{describeTerms(locale, terms)}</p>
    </Panel>
  );
}

export function TermsPage(props: {
  query: ListQuery;
  groups: GroupTerms[];
  list: Paged<CustomerTerms>;
}): ReactElement {
  const locale = useLocale();
  const { t, href } = locale;
  return (
    <>
      <CreditHead tab="terms" />
      <Panel title={t('admin-credit.terms.groups')} hint={t('admin-credit.about')}>
        <ul className="bare-list entries">
          {props.groups.map(({ id, name, terms }) => (
            <Entry key={id} name={<a href={href(`${CREDIT_PATHS.groupTerms}/${id}`)}>{name}</a>}>
              <span className={terms ? undefined : 'muted'}>{describeTerms(locale, terms)}</span>
            </Entry>
          ))}
        </ul>
      </Panel>
      <h2>{t('admin-credit.terms.customers')}</h2>
      <AdminList
        path={CREDIT_PATHS.terms}
        caption={t('admin-credit.terms.customers')}
        query={props.query}
        list={props.list}
        columns={[
          {
            title: t('admin-orders.customer'),
            cell: ({ id, email }) => (
              <a href={href(`${CREDIT_PATHS.customerTerms}/${id}`)}>{email}</a>
            ),
          },
          { title: t('admin-credit.tab.terms'), cell: ({ terms }) => describeTerms(locale, terms) },
        ]}
        searchHint={t('admin-orders.customer')}
        empty={{
          icon: 'users',
          title: t('admin-credit.terms.noCustomers'),
          text: t('admin-credit.terms.howToAdd'),
        }}
      />
    </>
  );
}

export function TermsEditor(props: {
  holder: TermsHolder;
  action: string;
  hasBankAccount: boolean;
  state: FormState;
}): ReactElement {
  const locale = useLocale();
  const { t, money } = locale;
  const { name, customer } = props.holder;
  const text = (key: string, values = {}): string => t(`admin-credit.terms.${key}`, values);
  const modes = customer
    ? [
        { value: 'none', label: text('asGroup') },
        { value: 'own', label: text('own') },
        { value: 'barred', label: text('off') },
      ]
    : [
        { value: 'none', label: text('off') },
        { value: 'own', label: text('on') },
      ];
  return (
    <div className="stack record">
      <PageHead title={text('edit')} back={CREDIT_PATHS.terms} />
      {!props.hasBankAccount && <Alert tone="warning">{text('noAccount')}</Alert>}
      <EditForm action={props.action} state={props.state}>
        <Panel
          title={name}
          hint={customer && text('used', { amount: money(customer.used, 'EUR') })}
        >
          <SelectField
            name="mode"
            label={text('edit')}
            options={modes}
            hint={
              customer && text('ofGroup', { terms: describeTerms(locale, customer.groupTerms) })
            }
          />
          <div className="fields">
            <TextField
              name="dueDays"
              inputMode="numeric"
              label={text('dueDays')}
              hint={text('dueDaysHint')}
            />
            <DecimalField name="limit" label={text('limit')} hint={text('limitHint')} />
          </div>
        </Panel>
      </EditForm>
    </div>
  );
}
