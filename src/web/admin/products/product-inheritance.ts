/** Which fields of a variant's form follow its parent. */
import type { Inheritance } from '../../../../views/admin/products/inherited-fields';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import { inLanguage } from '../../../common/translated-fields';
import {
  INHERITED_FIELDS,
  INHERITED_PRICES,
  INHERITED_TEXTS,
  type InheritanceRules,
  followsParent,
  inherit,
} from '../../../shop/catalog';

const TEXT_FIELDS = LANGUAGES.flatMap((language) =>
  ['name', ...Object.keys(INHERITED_TEXTS)].map(
    (name) => [inLanguage(name, language), { blank: '' }] as const,
  ),
);

const RULES: InheritanceRules = {
  ...INHERITED_PRICES,
  ...INHERITED_FIELDS,
  ...Object.fromEntries(TEXT_FIELDS),
};

function isEmpty(value: unknown): boolean {
  return (value ?? '') === '';
}

/** An empty field of a form is the blank that a variant stores. */
function withBlanks(values: FormValues): FormValues {
  const blanks = Object.entries(RULES)
    .filter(([name]) => isEmpty(values[name]))
    .map(([name, { blank }]) => [name, blank] as const);
  return { ...values, ...Object.fromEntries(blanks) };
}

export function withParentValues(own: FormValues, parent: FormValues): FormValues {
  return inherit(RULES, withBlanks(own), parent);
}

/** Only of the fields that the parent has filled in. */
export function describeInheritance(values: FormValues, parent: FormValues): Inheritance {
  const own = withBlanks(values);
  const fields = Object.keys(RULES)
    .filter((name) => !isEmpty(parent[name]))
    .map((name) => ({ name, isInherited: followsParent(RULES, own, name) }))
    .filter(({ name, isInherited }) => isInherited || !isEmpty(own[name]))
    .map(({ name, isInherited }) => [name, { isInherited, value: String(parent[name]) }] as const);
  return Object.fromEntries(fields);
}
