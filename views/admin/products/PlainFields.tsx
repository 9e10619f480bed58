/** The inputs of `product-fields.ts`. */
import { Fragment, type ReactElement, type ReactNode, use } from 'react';
import type { Language } from '../../../src/common/markets';
import type { ProductPanel } from '../../../src/common/product-field-kinds';
import {
  type NamedField,
  PRODUCT_FIELDS,
  PRODUCT_TEXTS,
  type PlainName,
} from '../../../src/common/product-fields';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, type Option, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { NO_CHOICE, useFieldNames } from '../core';
import { RichText, SuggestingField } from '../fields';
import { InheritanceContext, InheritedSelect, useInherited } from './inherited-fields';

interface InputProps {
  field: NamedField;
  language?: Language;
  choices?: Option[];
}

function PlainInput({ field, language, choices }: InputProps): ReactElement {
  const { t } = useLocale();
  const names = useFieldNames('admin-products');
  const inheritance = use(InheritanceContext);
  const inherited = useInherited();
  const named = (field.hasHint ? names.hinted : names.field)(field.name, language);
  switch (field.kind) {
    case 'line':
      if (choices) return <SuggestingField {...inherited(named)} suggestions={choices} />;
      return <TextField {...inherited(named)} inputMode={field.inputMode} />;
    case 'lines':
      return <TextAreaField {...inherited(named, { isLong: true })} rows={2} />;
    case 'html':
      return <RichText {...inherited(named, { isLong: true })} />;
    case 'whole':
      return <TextField {...inherited(named)} inputMode="numeric" />;
    case 'decimal':
    case 'money':
    case 'quantity':
      return <DecimalField {...inherited(named)} />;
    case 'choice': {
      const options = choices ?? names.options(field.labels, [...field.choices]);
      return (
        <InheritedSelect {...named} options={field.usual ? options : [NO_CHOICE, ...options]} />
      );
    }
    case 'flag':
      if (!inheritance || field.reach !== 'inherited') return <CheckboxField {...named} />;
      return (
        <InheritedSelect
          {...named}
          parentValue={inheritance[field.name]?.value === 'true' ? '1' : '0'}
          options={[
            { value: '1', label: t('admin-products.inherit.yes') },
            { value: '0', label: t('admin-products.inherit.no') },
          ]}
        />
      );
  }
}

interface PlainFieldsProps {
  panel: ProductPanel;
  /** Gives the panel's texts in this language, in place of its other fields. */
  language?: Language;
  /** Options whose labels depend on the shop's data. */
  choices?: Partial<Record<PlainName, Option[]>>;
  /** The panel's other inputs, by the field that they follow. */
  after?: Partial<Record<PlainName, ReactNode>>;
}

export function PlainFields({ panel, language, choices, after }: PlainFieldsProps): ReactNode {
  const fields: NamedField[] = language ? PRODUCT_TEXTS : PRODUCT_FIELDS;
  return fields
    .filter((field) => field.panel === panel)
    .map((field) => (
      <Fragment key={field.name}>
        <PlainInput field={field} language={language} choices={choices?.[field.name]} />
        {after?.[field.name]}
      </Fragment>
    ));
}

/** Matches the names of a panel's inputs, with those that are not in the tables. */
export function inputsOf(panel: ProductPanel, other: string): RegExp {
  const fields = [...PRODUCT_FIELDS, ...PRODUCT_TEXTS].filter((field) => field.panel === panel);
  return new RegExp(`^(${[other, ...fields.map(({ name }) => name)].join('|')})`);
}
