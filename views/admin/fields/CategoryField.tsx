import type { ComponentProps, ReactElement, ReactNode } from 'react';
import {
  type CategoryChoices,
  type CategoryOption,
  MOST_SUGGESTED,
  foundNameOf,
  readCategoryPick,
  typedNameOf,
} from '../../../src/common/category-search';
import type { FormValues } from '../../../src/common/forms';
import { indexBy } from '../../../src/common/lists';
import { useFormScope } from '../../../src/ui/Form';
import { classes } from '../../../src/ui/classes';
import { ChoiceField, SelectField, useField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { NO_CHOICE } from '../core';

interface CategoryProps {
  name: string;
  choices: CategoryChoices;
  multiple?: boolean;
}

/** So few are quicker to see all at once than to search. */
export function areFew({ options }: CategoryChoices): boolean {
  return options.length <= MOST_SUGGESTED;
}

function Tick({ label, ...input }: CategoryOption & ComponentProps<'input'>): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}

/** The chosen categories as ticked boxes, and a box to find another in. */
export function CategorySearch(
  props: CategoryProps & { values: FormValues; input: ComponentProps<'input'> & { id: string } },
): ReactElement {
  const { t } = useLocale();
  const { name, choices, multiple = false, input } = props;
  const { ids, unclear } = readCategoryPick(choices.options, props.values, name, multiple);
  const byId = indexBy(choices.options, ({ value }) => value);
  const matches = [...new Set(unclear.flatMap((each) => each.matches.slice(0, MOST_SUGGESTED)))];
  return (
    <div
      className="category-search"
      data-script="admin/fields/category-search"
      data-source={choices.source}
      data-name={name}
      data-multiple={multiple ? '' : undefined}
    >
      <div data-chosen="">
        {ids
          .flatMap((id) => byId.get(id) ?? [])
          .map((option) => (
            <Tick key={option.value} name={name} defaultChecked {...option} />
          ))}
      </div>
      <div className="category-box">
        <input
          type="search"
          autoComplete="off"
          placeholder={t('admin-fields.category.search')}
          defaultValue={unclear.map(({ text }) => text).join('; ')}
          {...input}
          name={typedNameOf(name)}
        />
        <ul
          id={`${input.id}-options`}
          role="listbox"
          aria-label={t('admin.nav.categories')}
          tabIndex={-1}
          data-none={t('admin.list.nothingFound')}
          data-more={t('admin-fields.category.more')}
          hidden
        />
      </div>
      {matches.length > 0 && (
        <div role="group" aria-label={t('admin-fields.category.found')} data-found="">
          {matches.map((option) => (
            <Tick
              key={option.value}
              type={multiple ? 'checkbox' : 'radio'}
              name={foundNameOf(name)}
              {...option}
            />
          ))}
        </div>
      )}
    </div>
  );
}

type CategoryFieldProps = CategoryProps & {
  label: string;
  className?: string;
  isRequired?: boolean;
};

function SearchedField({ label, className, ...props }: CategoryFieldProps): ReactElement {
  const { t } = useLocale();
  const { values } = useFormScope().state;
  const { control, notes } = useField({ name: props.name, label });
  return (
    <div className={classes('field', className)}>
      <label htmlFor={control.id}>{label}</label>
      <CategorySearch {...props} values={values} input={control} />
      {props.multiple && (
        <noscript>
          <small className="muted">{t('admin-fields.category.manyHint')}</small>
        </noscript>
      )}
      {notes}
    </div>
  );
}

/** Fill it with `categoryChoices`, and read it with `postedCategory` or `postedCategories`. */
export function CategoryField(props: CategoryFieldProps): ReactNode {
  const { choices, multiple, isRequired, ...field } = props;
  const { options } = choices;
  if (!areFew(choices)) return <SearchedField {...props} />;
  if (!multiple)
    return <SelectField {...field} options={isRequired ? options : [NO_CHOICE, ...options]} />;
  if (options.length === 0) return null;
  return <ChoiceField {...field} options={options} multiple className="long-choice" />;
}
