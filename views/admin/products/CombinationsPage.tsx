import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { AttributeChoice } from '../../../src/shop/catalog';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextAreaField, TextField, useField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { PageHead, Panel } from '../core';
import { AttributeTicks } from '../fields';

interface CombinationsPageProps {
  title: string;
  parentId: number;
  /** The variants that it has, and may have. */
  count: number;
  limit: number;
  attributes: AttributeChoice[];
  state: FormState;
}

function ValueTicks({ attributes }: { attributes: AttributeChoice[] }): ReactElement {
  const { t } = useLocale();
  const { value, control, notes } = useField({
    name: 'value_ids',
    label: t('admin.nav.attributes'),
  });
  const chosen = [value].flat().map(Number);
  return (
    <div id={control.id} className="field">
      {attributes.map(({ id, name, values }) => (
        <AttributeTicks key={id} name="value_ids" label={name} values={values} chosen={chosen} />
      ))}
      {notes}
    </div>
  );
}

export function CombinationsPage(props: CombinationsPageProps): ReactElement {
  const { t, href } = useLocale();
  const { title, parentId, count, limit, attributes, state } = props;
  const product = `/admin/products/${parentId}`;
  return (
    <>
      <PageHead title={title} back={count > 0 ? `${product}/variants` : product} />
      <Form id="edit" action={href(`${product}/combinations`)} state={state}>
        <Panel
          title={t('admin-products.variants.values')}
          hint={t('admin-products.variants.valuesHint', { size: count, limit })}
        >
          <ValueTicks attributes={attributes} />
          <TextAreaField
            name="named_values"
            label={t('admin-products.variants.typedValues')}
            hint={t('admin-products.variants.typedValuesHint')}
          />
          <div className="fields">
            <TextField
              name="stock"
              inputMode="decimal"
              label={t('admin-products.variants.firstStock')}
              hint={t('admin-products.variants.firstStockHint')}
            />
          </div>
        </Panel>
        <div className="save-bar">
          <Button look="primary" icon="plus">
            {t('admin-products.variants.generate')}
          </Button>
        </div>
      </Form>
    </>
  );
}
