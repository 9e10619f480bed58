import type { ReactElement } from 'react';
import type { ContactKind } from '../../src/common/account';
import type { RegisteredCompany } from '../../src/common/companies';
import { COUNTRY_CODES } from '../../src/common/markets';
import { SelectField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { NumberFields } from '../companies/NumberFields';
import { fieldOf, fill } from '../companies/fill-company';

const NUMBER_NAMES = {
  number: 'company_number',
  tax: 'company_tax_number',
  vat: 'company_vat',
  country: 'country',
};

function fillFound(company: RegisteredCompany, form: HTMLFormElement): void {
  fill(fieldOf(form, 'company_name'), company.name);
  fill(fieldOf(form, 'company_vat'), company.vatNumber);
}

export function ContactFields({ kind }: { kind: ContactKind }): ReactElement {
  const { t } = useLocale();
  const field = (name: string, autoComplete?: string): ReactElement => (
    <TextField name={name} label={t(`customers.field.${name}`)} autoComplete={autoComplete} />
  );
  if (kind === 'email') {
    const label = t('customers.field.email');
    return (
      <TextField name="raw" type="email" label={label} placeholder={label} autoComplete="email" />
    );
  }
  if (kind === 'phone') {
    return (
      <TextField name="clear" type="tel" label={t('customers.field.phone')} autoComplete="tel" />
    );
  }
  const countries = COUNTRY_CODES.map((code) => ({ value: code, label: t(`ui.country.${code}`) }));
  return (
    <>
      <div className="fields">
        {field('first_name', 'given-name')}
        {field('last_name', 'family-name')}
        {field('street', 'address-line1')}
        {field('town', 'address-level2')}
        {field('zip', 'postal-code')}
        <SelectField name="country" label={t('customers.field.country')} options={countries} />
      </div>
      {kind === 'invoice' && (
        <>
          <NumberFields names={NUMBER_NAMES} onFound={fillFound} />
          {field('company_name', 'organization')}
        </>
      )}
    </>
  );
}
