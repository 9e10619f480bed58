import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { InfluencerVoucher, ListedInfluencer } from '../../../src/shop/sellers';
import { FormButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { type InfluencerProps, VoucherFigures } from '../../community/Influencer';
import { Balance, PayoutsTable } from '../../sellers/Payouts';
import {
  ActionButton,
  KeepOtherForms,
  PageHead,
  Panel,
  RecordLink,
  type RecordListProps,
} from '../core';
import { ListPage } from '../core/ListPage';
import { PayoutForm } from '../sellers/PayoutForm';

export function InfluencerList(
  props: Pick<RecordListProps<ListedInfluencer>, 'path' | 'query' | 'list'>,
): ReactElement {
  const { t, money } = useLocale();
  const title = t('admin-community.influencers.title');
  return (
    <ListPage
      {...props}
      caption={title}
      searchHint={t('admin-community.influencers.search')}
      empty={{
        icon: 'megaphone',
        title: t('admin.record.empty'),
        text: t('admin-community.influencers.about'),
      }}
      columns={[
        {
          title: t('community.email'),
          sort: 'email',
          cell: (row) => (
            <RecordLink path={props.path} id={row.id}>
              {row.email}
            </RecordLink>
          ),
        },
        { title: t('admin-community.influencers.name'), cell: (row) => row.name },
        {
          title: t('sellers.balance.earned'),
          isNumeric: true,
          cell: (row) => money(row.earned, 'EUR'),
        },
        {
          title: t('sellers.balance.available'),
          isNumeric: true,
          cell: (row) => money(row.available, 'EUR'),
        },
      ]}
    />
  );
}

interface DetailProps extends InfluencerProps {
  title: string;
  back: string;
  formKey: string;
  refused?: FormState;
}

export function InfluencerDetail(props: DetailProps): ReactElement {
  const { t, href } = useLocale();
  const { path, earnings, refused } = props;
  const refusedAt = (name: string): FormState | undefined =>
    refused?.action?.endsWith(`/${name}`) ? refused : undefined;
  const removal = {
    title: t('admin-community.influencers.unassign'),
    cell: ({ id, code, rate }: InfluencerVoucher) =>
      rate !== null && (
        <ActionButton
          action={`${path}/unassign`}
          fields={{ voucher: id }}
          icon="x"
          size="small"
          label={`${t('admin-community.influencers.unassign')}: ${code}`}
          confirm={t('admin-community.influencers.confirm')}
        />
      ),
  };
  return (
    <>
      <PageHead title={props.title} back={props.back} />
      <KeepOtherForms record={path} />
      {props.vouchers.length > 0 && (
        <div className="card list-card">
          <VoucherFigures vouchers={props.vouchers} extraColumns={[removal]} />
        </div>
      )}
      <div className="grid influencer-forms">
        <Panel
          title={t('admin-community.influencers.assign')}
          hint={t('admin-community.influencers.assignHint')}
        >
          <Form id="assign" action={href(`${path}/assign`)} state={refusedAt('assign')}>
            <TextField name="code" label={t('community.influencer.code')} />
            <DecimalField name="rate" label={`${t('community.influencer.rate')} (%)`} />
            <FormButton icon="plus">{t('admin-community.influencers.assign')}</FormButton>
          </Form>
        </Panel>
        <Panel title={t('community.influencer.balance')}>
          <Balance earnings={earnings} />
          <PayoutForm
            action={`${path}/payout`}
            available={earnings.available}
            formKey={props.formKey}
            refused={refusedAt('payout')}
          />
        </Panel>
      </div>
      <Panel title={t('sellers.payouts.title')}>
        <PayoutsTable path={path} payouts={props.payouts} paging={props.paging} />
      </Panel>
    </>
  );
}
