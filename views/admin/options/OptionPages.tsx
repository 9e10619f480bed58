import type { ReactElement } from 'react';
import type { FormValues } from '../../../src/common/forms';
import { DEFAULT_LANGUAGE } from '../../../src/common/markets';
import { MOST_CHOICES } from '../../../src/common/options';
import type { Translate } from '../../../src/common/phrases';
import { shorten } from '../../../src/common/text';
import { inLanguage } from '../../../src/common/translated-fields';
import type { ListedOption } from '../../../src/shop/options';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  InEachLanguage,
  KeptField,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  translatedField,
  useFieldNames,
  useNameColumn,
} from '../core';
import { choiceField } from './choice-fields';

const BLANK_ROWS = 3;
const LONGEST_NOTE = 80;

export function describeOption(t: Translate, { max_length: limit, choices }: ListedOption): string {
  if (limit !== null) return t('admin-options.textUpTo', { limit });
  return shorten(choices.map((choice) => choice.names[DEFAULT_LANGUAGE]).join(', '), LONGEST_NOTE);
}

export function OptionList(props: RecordListProps<ListedOption>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="sliders-horizontal"
      columns={[
        useNameColumn(props.path),
        { title: t('admin-options.offers'), cell: (row) => describeOption(t, row) },
        {
          title: t('admin-options.field.required'),
          cell: (row) => t(`admin-products.inherit.${row.required ? 'yes' : 'no'}`),
        },
        { title: t('admin.nav.products'), isNumeric: true, cell: (row) => row.productCount },
      ]}
    />
  );
}

function slovakName(row: number): string {
  return inLanguage(choiceField('name', row), DEFAULT_LANGUAGE);
}

/** Those that are filled in, and a few more. */
function rowsOf(values: FormValues): number[] {
  const all = Array.from({ length: MOST_CHOICES }, (_, row) => row);
  const isUsed = (row: number): boolean =>
    [slovakName(row), choiceField('id', row), choiceField('surcharge', row)].some(
      (name) => values[name],
    );
  return all.slice(0, all.findLastIndex(isUsed) + 1 + BLANK_ROWS);
}

function ChoiceRow({ row }: { row: number }): ReactElement {
  const { t } = useLocale();
  const { field } = useFieldNames('admin-options');
  const inRow = (name: string): { name: string; label: string } => ({
    ...field(name),
    name: choiceField(name, row),
  });
  const label = t('admin-options.choice', { number: row + 1 });
  return (
    <div className="choice-row" role="group" aria-label={label}>
      <KeptField name={choiceField('id', row)} />
      <TextField name={slovakName(row)} label={label} />
      <DecimalField {...inRow('surcharge')} />
      <DecimalField {...inRow('surcharge_czk')} />
      <TextField {...inRow('position')} inputMode="numeric" />
    </div>
  );
}

function NamesPanel({ values, rows }: { values: FormValues; rows: number[] }): ReactElement {
  const { t } = useLocale();
  const named = rows.filter((row) => values[slovakName(row)]);
  return (
    <div className="card stack">
      <InEachLanguage>
        {(language) => (
          <>
            <TextField {...translatedField('name', t('admin.record.name'), language)} />
            {language !== DEFAULT_LANGUAGE &&
              named.map((row) => (
                <TextField
                  key={row}
                  {...translatedField(
                    choiceField('name', row),
                    String(values[slovakName(row)]),
                    language,
                  )}
                />
              ))}
          </>
        )}
      </InEachLanguage>
    </div>
  );
}

export function OptionForm(props: RecordProps): ReactElement {
  const { t } = useLocale();
  const { field, hinted, options } = useFieldNames('admin-options');
  const { values } = props.state;
  const rows = rowsOf(values);
  const storedKind = values.kind === 'text' ? 'text' : 'choice';
  const kinds = props.id === undefined ? ['choice', 'text'] : [storedKind];
  return (
    <RecordForm {...props}>
      <NamesPanel values={values} rows={rows} />
      <Panel title={t('admin-options.settings')} hint={t('admin-options.where')}>
        <div className="fields">
          <SelectField {...field('kind')} options={options('kind', kinds)} />
          <TextField {...field('position')} inputMode="numeric" />
        </div>
        <CheckboxField {...hinted('required')} />
      </Panel>
      <div className="for-choices">
        <Panel title={t('admin-options.choices')} hint={t('admin-options.choicesHint')}>
          {rows.map((row) => (
            <ChoiceRow key={row} row={row} />
          ))}
        </Panel>
      </div>
      <div className="for-text">
        <Panel title={t('admin-options.kind.text')} hint={t('admin-options.textHint')}>
          <div className="fields">
            <TextField {...field('max_length')} inputMode="numeric" />
            <DecimalField {...field('surcharge')} />
            <DecimalField {...hinted('surcharge_czk')} />
          </div>
        </Panel>
      </div>
    </RecordForm>
  );
}
