import type { ReactElement } from 'react';
import { PAYMENT_IDS, companyName, paymentName } from '../../../src/common/delivery';
import type { FormValues } from '../../../src/common/forms';
import { Badge } from '../../../src/ui/Badge';
import { useFormScope } from '../../../src/ui/Form';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, ChoiceField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { rowNames } from './rows';

interface Company {
  id: number;
  name: string;
  enabled: boolean;
  /** The carrier without whose connection shoppers are not offered it. */
  awaits?: string;
}

function CompanyFields({
  company: { id, name, enabled, awaits },
  values,
}: {
  company: Company;
  values: FormValues;
}): ReactElement {
  const { t } = useLocale();
  const hasError = Object.keys(useFormScope().state.fields).some((field) =>
    field.startsWith(`c${id}_`),
  );
  const carrier = awaits && t(`admin-settings.label.topic.${awaits}`);
  const field = (part: string): { name: string; label: string } => ({
    name: `c${id}_${part}`,
    label: t(`admin-settings.delivery.${part}`),
  });
  return (
    <details className="translation" open={hasError}>
      <summary>
        {companyName(t, id, name)} {!enabled && <Badge>{t('admin-settings.delivery.off')}</Badge>}
        {enabled && carrier && (
          <Badge tone="warning">{t('admin-settings.delivery.unconnected')}</Badge>
        )}
      </summary>
      <div className="stack">
        <CheckboxField
          {...field('enabled')}
          hint={carrier && t('admin-settings.delivery.awaits', { carrier })}
        />
        <div className="fields">
          <TextField {...field('name')} placeholder={companyName(t, id)} />
          <TextField {...field('note')} />
        </div>
        <div className="fields">
          <TextField {...field('transitDays')} inputMode="numeric" />
          <DecimalField {...field('maxWeightKg')} />
        </div>
        <div className="fields">
          {['EUR', 'CZK'].map((currency) => (
            <div key={currency}>
              {rowNames(values, `c${id}_${currency}`).map((row) => (
                <div key={row} className="settings-row">
                  <DecimalField
                    name={`${row}_from`}
                    label={t('admin-settings.delivery.from', { currency })}
                  />
                  <DecimalField
                    name={`${row}_price`}
                    label={t('admin-settings.delivery.price', { currency })}
                  />
                </div>
              ))}
            </div>
          ))}
        </div>
        <ChoiceField
          {...field('payments')}
          multiple
          options={PAYMENT_IDS.map((value) => ({ value, label: paymentName(t, value) }))}
        />
      </div>
    </details>
  );
}

export function DeliveryTable({
  companies,
  values,
}: {
  companies: Company[];
  values: FormValues;
}): ReactElement {
  const { t } = useLocale();
  return (
    <>
      <div>
        {companies.map((company) => (
          <CompanyFields key={company.id} company={company} values={values} />
        ))}
      </div>
      <TextField
        name="newKind"
        label={t('admin-settings.delivery.new')}
        hint={t('admin-settings.delivery.newHint')}
      />
    </>
  );
}
