import type { ReactElement } from 'react';
import type { Country } from '../../src/common/markets';
import { SelectField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

interface AddressFieldsProps {
  kind: 'shipping' | 'billing';
  countries: readonly Country[];
}

const NAMES = {
  shipping: { street: 'street', town: 'town', zip: 'zip', country: 'country' },
  billing: {
    street: 'invoiceStreet',
    town: 'invoiceTown',
    zip: 'invoiceZip',
    country: 'invoiceCountry',
  },
};

export function AddressFields({ kind, countries }: AddressFieldsProps): ReactElement {
  const { t } = useLocale();
  const names = NAMES[kind];
  const required = kind === 'shipping';
  const options = countries.map((code) => ({ value: code, label: t(`ui.country.${code}`) }));
  return (
    <>
      <TextField
        name={names.street}
        label={t('cart.form.street')}
        autoComplete={`${kind} address-line1`}
        required={required}
      />
      <div className="fields">
        <TextField
          name={names.town}
          label={t('cart.form.town')}
          autoComplete={`${kind} address-level2`}
          required={required}
        />
        <TextField
          name={names.zip}
          label={t('cart.form.zip')}
          autoComplete={`${kind} postal-code`}
          inputMode="numeric"
          required={required}
        />
        <SelectField
          name={names.country}
          label={t('cart.form.country')}
          autoComplete={`${kind} country`}
          options={options}
        />
      </div>
    </>
  );
}
