/** What an entry of `product-fields.ts` can say, and the types that follow from it. */

export type ProductPanel =
  | 'price'
  | 'summary'
  | 'texts'
  | 'seo'
  | 'basics'
  | 'supply'
  | 'measure'
  | 'availability'
  | 'listing'
  | 'purchase'
  | 'maker'
  | 'video'
  | 'variantView';

interface Line {
  kind: 'line';
  longest: number;
  inputMode?: 'numeric' | 'url';
  /** The form refuses a text that fails it, with this translation key. */
  check?: { test: (text: string) => unknown; fault: string };
}

export type TextKind = Line | { kind: 'lines' | 'html'; longest: number };

/** `labels` is the group in `locales/admin-products` that names the choices. Money is in euro cents,
 * and a quantity in thousandths. */
export type FieldKind =
  | TextKind
  | { kind: 'whole' | 'decimal'; least: number; most: number }
  | { kind: 'money' }
  | { kind: 'quantity'; most: number }
  | { kind: 'flag' }
  | { kind: 'choice'; choices: readonly string[]; labels: string };

export type ProductField = FieldKind & {
  panel: ProductPanel;
  /** A variant follows its parent in an `inherited` field. A copy leaves a `unique` one empty. */
  reach: 'inherited' | 'own' | 'unique';
  /** The other headers by which an import knows its column. Null when files do not have it. */
  synonyms: readonly string[] | null;
  /** Its header in an export, where that is not its name. */
  header?: string;
  /** What stands for nothing, in place of an empty text or null. A choice with one is required. */
  usual?: string | number | null;
  /** The field, listed earlier, without which the parent's value would make no sense. */
  goesWith?: string;
  hasHint?: true;
};

export type FieldValue = string | number | boolean | null;

type Filled<Field> = Field extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Field extends TextKind
    ? string
    : Field extends { kind: 'flag' }
      ? boolean
      : number;

type Empty<Field> = Field extends { usual: infer Usual }
  ? Usual & null
  : Field extends TextKind | { kind: 'flag' }
    ? never
    : null;

type Blank<Field> = Field extends TextKind
  ? never
  : Field extends { reach: 'inherited' }
    ? null
    : never;

/** With what a variant inherits. */
export type SoldValues<Table> = {
  -readonly [Name in keyof Table]: Filled<Table[Name]> | Empty<Table[Name]>;
};

/** As stored: a variant's are blank where it follows its parent. */
export type OwnValues<Table> = {
  -readonly [Name in keyof Table]: SoldValues<Table>[Name] | Blank<Table[Name]>;
};

export function isText(field: FieldKind): field is TextKind {
  return 'longest' in field;
}

/** What a variant stores when it has no value of its own. */
export function blankOf(field: ProductField): '' | null {
  return isText(field) ? '' : null;
}

/** What is stored for an empty input or cell. */
export function emptyValue(field: ProductField, isVariant: boolean): FieldValue {
  if (isVariant && field.reach === 'inherited') return blankOf(field);
  if (field.kind === 'flag') return false;
  return field.usual === undefined ? blankOf(field) : field.usual;
}
