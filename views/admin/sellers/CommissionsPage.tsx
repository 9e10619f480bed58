import type { ReactElement } from 'react';
import { type FormState, blankForm } from '../../../src/common/forms';
import { toMajor } from '../../../src/common/money';
import { COMMISSION_MODE } from '../../../src/common/sellers';
import type { CommissionType } from '../../../src/shop/sellers';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { describeCommission } from '../../sellers/commission-terms';
import { PageHead, Panel } from '../core';

const AMOUNTS = ['value', 'trigger', 'min', 'max', 'cap'] as const;

function stateOf(type: CommissionType | undefined): FormState {
  if (!type) return blankForm({ active: true });
  const amounts = AMOUNTS.map((name) => [name, type[name] && toMajor(type[name])] as const);
  return blankForm({ ...type, ...Object.fromEntries(amounts) });
}

function TypeForm({ type, refused }: { type?: CommissionType; refused?: FormState }): ReactElement {
  const { t, href } = useLocale();
  const modes = Object.entries(COMMISSION_MODE).map(([name, value]) => ({
    value,
    label: t(`admin-sellers.commissions.${name}`),
  }));
  return (
    <Form
      id={`type-${type?.id ?? 'new'}`}
      action={href('/admin/sellers/commissions')}
      state={refused ?? stateOf(type)}
    >
      <input type="hidden" name="id" value={type?.id ?? ''} />
      <div className="fields">
        <TextField name="name" label={t('sellers.name')} />
        <SelectField name="mode" label={t('admin-sellers.commissions.mode')} options={modes} />
        {AMOUNTS.map((name) => (
          <TextField
            key={name}
            name={name}
            label={t(`admin-sellers.commissions.${name}`)}
            inputMode="decimal"
          />
        ))}
      </div>
      <CheckboxField name="optional" label={t('admin-sellers.commissions.optional')} />
      <CheckboxField name="active" label={t('admin-sellers.commissions.active')} />
      <div>
        <Button look="primary">{t('ui.save')}</Button>
      </div>
    </Form>
  );
}

export function CommissionsPage({
  types,
  refused,
}: {
  types: CommissionType[];
  refused?: FormState;
}): ReactElement {
  const locale = useLocale();
  const { t } = locale;
  const refusedType = types.find(({ id }) => String(id) === refused?.values.id);
  return (
    <>
      <PageHead title={t('admin-sellers.commissions.title')} back="/admin/sellers" />
      <p className="muted">{t('admin-sellers.commissions.hint')}</p>
      {types.map((type) => (
        <details key={type.id} className="card" open={type === refusedType}>
          <summary>
            {describeCommission(locale, type)}{' '}
            {!type.active && <Badge>{t('sellers.state.disabled')}</Badge>}
          </summary>
          <TypeForm type={type} refused={type === refusedType ? refused : undefined} />
        </details>
      ))}
      <Panel title={t('admin-sellers.commissions.new')}>
        <TypeForm refused={refusedType ? undefined : refused} />
      </Panel>
    </>
  );
}
