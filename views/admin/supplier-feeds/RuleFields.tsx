import type { ReactElement } from 'react';
import { unique } from '../../../src/common/lists';
import {
  FEED_FIELDS,
  type FeedField,
  type FeedOutline,
  MATCH_KEYS,
  NEW_GOODS,
  ROUNDINGS,
  TAKEN_FIELDS,
  VANISHED_GOODS,
} from '../../../src/common/supplier-feeds';
import { DecimalField } from '../../../src/ui/DecimalField';
import { useFormScope } from '../../../src/ui/Form';
import {
  ChoiceField,
  type Option,
  SelectField,
  TextAreaField,
  TextField,
} from '../../../src/ui/fields';
import { Panel } from '../core';
import { useFeedTexts } from './wording';

interface Outlined {
  outline: FeedOutline;
}

/** What is chosen stays on offer, even when the file no longer has it. */
function useChoices(name: string, offered: string[]): string[] {
  const chosen = useFormScope().state.values[name];
  return unique(typeof chosen === 'string' && chosen ? [...offered, chosen] : offered);
}

function ElementField({ outline, field }: Outlined & { field: FeedField }): ReactElement {
  const text = useFeedTexts();
  const samples = new Map(outline.fields.map(({ name, samples }) => [name, samples.join(' · ')]));
  const options = useChoices(`map_${field}`, [...samples.keys()]).map((value) => ({
    value,
    label: samples.get(value) ? `${value}: ${samples.get(value)}` : value,
  }));
  return (
    <SelectField
      name={`map_${field}`}
      label={text(`field.${field}`)}
      hint={field === 'purchase' && text('purchaseHint')}
      options={[{ value: '', label: '–' }, ...options]}
    />
  );
}

function Elements({ outline }: Outlined): ReactElement {
  const text = useFeedTexts();
  const items = useChoices('item', outline.items ?? []).map((value) => ({ value, label: value }));
  return (
    <Panel title={text('elements')} hint={text('elementsHint')}>
      {items.length > 1 && (
        <SelectField name="item" label={text('item')} hint={text('itemHint')} options={items} />
      )}
      <div className="fields">
        {FEED_FIELDS.map((field) => (
          <ElementField key={field} outline={outline} field={field} />
        ))}
      </div>
    </Panel>
  );
}

export function RuleFields({ outline }: Outlined): ReactElement {
  const text = useFeedTexts();
  const choice = (
    name: string,
    values: readonly string[],
  ): { name: string; label: string; options: Option[] } => ({
    name,
    label: text(`${name}.label`),
    options: values.map((value) => ({ value, label: text(`${name}.${value}`) })),
  });
  return (
    <>
      <Elements outline={outline} />
      <Panel title={text('goods')}>
        <div className="fields">
          <ChoiceField {...choice('take', TAKEN_FIELDS)} multiple />
          <ChoiceField {...choice('matchBy', MATCH_KEYS)} />
        </div>
        <div className="fields">
          <ChoiceField {...choice('newGoods', NEW_GOODS)} />
          <ChoiceField {...choice('vanished', VANISHED_GOODS)} hint={text('vanished.hint')} />
        </div>
      </Panel>
      <Panel title={text('stock')} hint={text('stockHint')}>
        <div className="fields">
          <DecimalField name="inStock" label={text('inStock')} />
          <TextAreaField name="words" label={text('words')} hint={text('wordsHint')} />
        </div>
      </Panel>
      <Panel title={text('prices')} hint={text('pricesHint')}>
        <div className="fields">
          <SelectField {...choice('currency', ['EUR', 'CZK'])} />
          <SelectField {...choice('vat', ['gross', 'net'])} />
        </div>
        <div className="fields">
          <DecimalField name="markup" label={text('markup')} />
          <SelectField {...choice('rounding', ROUNDINGS)} />
        </div>
      </Panel>
      <Panel title={text('limits')} hint={text('limitsHint')}>
        <div className="fields">
          <TextField name="mostPriceMove" inputMode="numeric" label={text('mostPriceMove')} />
          <TextField name="mostShrink" inputMode="numeric" label={text('mostShrink')} />
        </div>
      </Panel>
    </>
  );
}
