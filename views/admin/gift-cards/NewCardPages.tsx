import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { DecimalField } from '../../../src/ui/DecimalField';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, PageHead, Panel } from '../core';
import { CARDS } from './parts';

const CURRENCIES = ['EUR', 'CZK'].map((value) => ({ value, label: value }));

export function IssuePage({ state }: { state: FormState }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-gift-cards.issue.title')} back={CARDS} />
      <EditForm action={`${CARDS}/issue`} state={state}>
        <Panel title={t('gift-cards.name')} hint={t('admin-gift-cards.issue.about')}>
          <div className="fields">
            <DecimalField name="amount" label={t('admin-gift-cards.column.amount')} required />
            <SelectField
              name="currency"
              label={t('admin-accounting.column.currency')}
              options={CURRENCIES}
            />
          </div>
          <TextField name="note" label={t('admin-gift-cards.issue.note')} />
        </Panel>
      </EditForm>
    </div>
  );
}

export function SellPage({ state }: { state: FormState }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-gift-cards.sell.title')} back={CARDS} />
      <EditForm action={`${CARDS}/sell`} state={state}>
        <Panel title={t('gift-cards.name')} hint={t('admin-gift-cards.sell.about')}>
          <div className="fields">
            <DecimalField name="euros" label={t('admin-gift-cards.sell.euros')} required />
            <DecimalField
              name="crowns"
              label={t('admin-gift-cards.sell.crowns')}
              hint={t('admin-gift-cards.sell.crownsHint')}
            />
          </div>
        </Panel>
      </EditForm>
    </div>
  );
}
