import type { RegisteredCompany } from '../../src/common/companies';

/** What the register wrote may be replaced after a corrected number. What was typed may not. */
const filled = new WeakMap<HTMLInputElement, string>();

export function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

function isFree(field: HTMLInputElement): boolean {
  return field.value.trim() === '' || field.value === filled.get(field);
}

export function fill(field: HTMLInputElement, value: string): void {
  if (!isFree(field)) return;
  field.value = value;
  filled.set(field, value);
  if (value) field.closest('details')?.toggleAttribute('open', true);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The seat becomes the billing address as a whole, or not at all. */
export function fillCompany(
  form: HTMLFormElement,
  prefix: 'company' | 'invoice',
  company: RegisteredCompany,
): void {
  fill(fieldOf(form, `${prefix}Name`), company.name);
  fill(fieldOf(form, `${prefix}Vat`), company.vatNumber);
  const seat = {
    invoiceStreet: company.street,
    invoiceTown: company.town,
    invoiceZip: company.zip,
  };
  const parts = Object.entries(seat).map(([name, value]) => ({
    field: fieldOf(form, name),
    value,
  }));
  if (!parts.every(({ field, value }) => value && isFree(field))) return;
  fieldOf(form, 'invoiceCountry').value = company.country;
  for (const { field, value } of parts) fill(field, value);
}
