import type { ReactElement } from 'react';
import { DecimalField } from '../../../src/ui/DecimalField';
import { type Option, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { InEachLanguage, Panel, translatedField } from '../core';

export function NamesPanel(): ReactElement {
  const { t } = useLocale();
  return (
    <div className="card stack">
      <InEachLanguage>
        {(language) => <TextField {...translatedField('name', t('admin.record.name'), language)} />}
      </InEachLanguage>
    </div>
  );
}

/** `className` names the choice that the field belongs to; `promotions.css` hides it otherwise. */
export function PickField(props: {
  name: string;
  label: string;
  className: string;
  options: Option[];
}): ReactElement {
  return <SelectField {...props} options={[{ value: '', label: '–' }, ...props.options]} />;
}

export function TermsPanel({ gifts }: { gifts: Option[] }): ReactElement {
  const { t } = useLocale();
  const types = [1, 2, 3, 5].map((value) => ({
    value,
    label: t(`admin-promotions.terms.type${value}`),
  }));
  return (
    <Panel title={t('admin-promotions.terms.title')} hint={t('admin-promotions.inEuros')}>
      <div className="fields">
        <SelectField name="type" label={t('admin-promotions.kind')} options={types} />
        <DecimalField
          name="value"
          className="only for-discount"
          label={t('admin-promotions.terms.value')}
        />
        <PickField
          name="gift_id"
          className="only for-gift"
          label={t('admin-promotions.terms.type5')}
          options={gifts}
        />
        <DecimalField name="amount_from" label={t('admin-promotions.terms.minimum')} />
      </div>
    </Panel>
  );
}
