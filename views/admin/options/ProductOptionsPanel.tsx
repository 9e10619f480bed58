import type { ReactElement } from 'react';
import { useFormScope } from '../../../src/ui/Form';
import { ChoiceField, type Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { FoldedPanel } from '../products/product-panels';

/** Only a shop that has made an option sees it. It is open for a product that has some. */
export function ProductOptionsPanel({ options }: { options: Option[] }): ReactElement | null {
  const { t, href } = useLocale();
  const ticked = [useFormScope().state.values.option_ids ?? []].flat();
  if (options.length === 0) return null;
  return (
    <FoldedPanel
      title={t('admin-products.panel.options')}
      fields={/^option_ids/}
      isOpen={ticked.length > 0}
      className="for-options"
    >
      <ChoiceField
        name="option_ids"
        label={t('admin-products.field.option_ids')}
        hint={<a href={href('/admin/options')}>{t('admin-options.manage')}</a>}
        options={options}
        multiple
      />
    </FoldedPanel>
  );
}
