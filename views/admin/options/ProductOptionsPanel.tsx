import type { ReactElement } from 'react';
import { ChoiceField, type Option } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';

/** Only a shop that has made an option sees it. */
export function ProductOptionsPanel({ options }: { options: Option[] }): ReactElement | null {
  const { t, href } = useLocale();
  if (options.length === 0) return null;
  return (
    <div className="for-options">
      <Panel title={t('admin-products.panel.options')}>
        <ChoiceField
          name="option_ids"
          label={t('admin-products.field.option_ids')}
          hint={<a href={href('/admin/options')}>{t('admin-options.manage')}</a>}
          options={options}
          multiple
        />
      </Panel>
    </div>
  );
}
