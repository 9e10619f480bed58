/** What a bulk change can do, each with the input that says how, in the order of the form. */
export const BULK_INPUTS = {
  percent: 'value',
  amount: 'value',
  show: null,
  hide: null,
  availability: 'availability',
  vat_class: 'vat_class',
  set_category: 'to_category',
  add_category: 'to_category',
  remove_category: 'to_category',
  add_ribbon: 'tag',
  remove_ribbon: 'tag',
  add_keyword: 'tag',
  remove_keyword: 'tag',
  supplier: 'supplier',
  remove_supplier: null,
} as const;

export type BulkAction = keyof typeof BULK_INPUTS;

export const BULK_ACTIONS = Object.keys(BULK_INPUTS) as BulkAction[];

/** The list's filters, which a change of all that match posts with it. */
export const SUPPLIER_ACTIONS: readonly string[] = ['supplier', 'remove_supplier'];

export const PRODUCT_FILTERS = ['type', 'state', 'category'] as const;
