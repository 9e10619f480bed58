import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import { COUNTRY_CODES, marketOf } from '../../src/common/markets';
import { COMPANY_FIELDS, INVOICE_FIELDS } from '../../src/common/order-fields';
import { TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';
import { NumberFields } from '../companies/NumberFields';
import { fillCompany } from '../companies/fill-company';
import { AddressFields } from './AddressFields';

interface CompanyFieldsProps {
  state: FormState;
  /** A wholesale buyer is expected to order for a company. */
  isWholesale: boolean;
}

/** The two optional parts of the order form. Each is open when it holds a value or an error. */
export function CompanyFields({ state, isWholesale }: CompanyFieldsProps): ReactElement {
  const { t, language } = useLocale();
  const isUsed = (names: string[]): boolean =>
    names.some((name) => state.values[name] || state.fields[name]);
  const home = marketOf(language).country;
  const countries = [home, ...COUNTRY_CODES.filter((code) => code !== home)];
  // A Czech company has one number for all its taxes.
  const companyTax = home === 'sk' || isUsed(['companyTaxNumber']) ? 'companyTaxNumber' : undefined;
  return (
    <>
      <details className="card" open={isWholesale || isUsed(COMPANY_FIELDS)}>
        <summary>{t('cart.form.asCompany')}</summary>
        <div className="stack">
          <NumberFields
            names={{
              number: 'companyNumber',
              tax: companyTax,
              vat: 'companyVat',
              country: 'country',
            }}
            onFound={(company, form) => fillCompany(form, 'company', company)}
          />
          <TextField
            name="companyName"
            label={t('cart.form.companyName')}
            autoComplete="organization"
          />
        </div>
      </details>
      <details className="card" open={isUsed(INVOICE_FIELDS)}>
        <summary>{t('cart.form.otherBilling')}</summary>
        <div className="stack">
          <TextField
            name="invoiceName"
            label={t('cart.form.invoiceName')}
            autoComplete="billing name"
          />
          <AddressFields kind="billing" countries={countries} />
          <NumberFields
            names={{
              number: 'invoiceNumber',
              tax: 'invoiceTaxNumber',
              vat: 'invoiceVat',
              country: 'invoiceCountry',
            }}
            onFound={(company, form) => fillCompany(form, 'invoice', company)}
          />
        </div>
      </details>
    </>
  );
}
