import type { ReactElement } from 'react';
import { TextAreaField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

interface ProductCodesFieldProps {
  name: string;
  label: string;
  withQuantities?: boolean;
}

/** Fill it with `writeProductCodes`, and read it with `readProductCodes`. */
export function ProductCodesField({
  name,
  label,
  withQuantities,
}: ProductCodesFieldProps): ReactElement {
  const { t } = useLocale();
  return (
    <div
      className="stack tight product-codes"
      data-script="admin/fields/product-codes"
      data-quantities={withQuantities ? '1' : undefined}
    >
      <TextAreaField
        name={name}
        label={label}
        rows={4}
        spellCheck={false}
        hint={t(withQuantities ? 'admin-fields.codes.quantityHint' : 'admin-fields.codes.hint')}
      />
      <input
        type="search"
        className="needs-js"
        placeholder={t('admin-fields.codes.search')}
        aria-label={t('admin-fields.codes.search')}
      />
      <div className="row" aria-live="polite" data-results={t('admin.list.nothingFound')} />
    </div>
  );
}
