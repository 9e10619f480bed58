import type { ReactElement, ReactNode } from 'react';
import type { FormState } from '../../../src/common/forms';
import { LANGUAGES } from '../../../src/common/markets';
import type { ColumnChoice, Upload, UploadPreview } from '../../../src/shop/imports';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { Panel } from '../core';
import { IMPORTS } from './wording';

export const LEFT_OUT = '-';

export type MappableColumn = UploadPreview['columns'][number] & { choices: ColumnChoice[] };
type NamedColumn = MappableColumn & { name: string; isMapped: boolean };

function ColumnField({ column }: { column: NamedColumn }): ReactElement {
  const { t } = useLocale();
  const { name, header, samples, choices, isKnown, isMapped } = column;
  const isMixed = new Set(choices.map((choice) => choice.group)).size > 1;
  const fields = choices.map(({ group, field, value, formField, number = 0 }) => {
    const label = formField
      ? t(`admin-products.field.${formField}`)
      : t(`admin-imports.${group}Field.${field}`, { number });
    return { value, label: isMixed ? `${t(`admin-imports.columns.${group}`)}: ${label}` : label };
  });
  const leftOut = t('admin-imports.columns.leftOut');
  const unmapped =
    isKnown === false && !isMapped
      ? [{ value: '', label: leftOut }]
      : [
          { value: '', label: t('admin-imports.columns.byHeader') },
          { value: LEFT_OUT, label: leftOut },
        ];
  return (
    <SelectField
      name={name}
      className="import-text"
      label={header}
      hint={samples.join(' · ')}
      options={[...unmapped, ...fields]}
    />
  );
}

function ColumnFields({ columns }: { columns: NamedColumn[] }): ReactElement {
  return (
    <div className="import-columns">
      {columns.map((column) => (
        <ColumnField key={column.name} column={column} />
      ))}
    </div>
  );
}

function Columns({ columns }: { columns: NamedColumn[] }): ReactElement {
  const { t } = useLocale();
  const open = columns.filter(
    (column) => column.isMapped || (!column.isKnown && column.samples.length > 0),
  );
  const others = columns.filter((column) => !open.includes(column));
  return (
    <Panel
      title={t('admin-imports.columns.title')}
      hint={t(`admin-imports.columns.${open.length > 0 ? 'hint' : 'allKnown'}`)}
    >
      {open.length > 0 && <ColumnFields columns={open} />}
      {others.length > 0 && (
        <details className="import-others">
          <summary>{t('admin-imports.columns.others', { total: others.length })}</summary>
          <ColumnFields columns={others} />
        </details>
      )}
    </Panel>
  );
}

function LanguageField({ hint }: { hint: string }): ReactElement {
  const { t } = useLocale();
  const languages = LANGUAGES.map((value) => ({ value, label: t(`admin.language.${value}`) }));
  return (
    <SelectField
      name="language"
      label={t('admin-imports.prices.language')}
      hint={hint}
      options={[{ value: '', label: t('admin-imports.prices.mainLanguage') }, ...languages]}
    />
  );
}

function Texts(): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-imports.categories.choices')}>
      <div className="fields">
        <LanguageField hint={t('admin-imports.categories.languageHint')} />
      </div>
      <CheckboxField name="no_images" label={t('admin-imports.prices.noImages')} />
    </Panel>
  );
}

function Prices({ hasProducts }: { hasProducts: boolean }): ReactElement {
  const { t } = useLocale();
  const asFile = { value: '', label: t('admin-imports.prices.asFile') };
  const currencies = ['EUR', 'CZK'].map((value) => ({ value, label: value }));
  const bases = ['gross', 'net'].map((value) => ({
    value,
    label: t(`admin-imports.prices.${value}`),
  }));
  return (
    <Panel title={t('admin-imports.prices.title')} hint={t('admin-imports.prices.hint')}>
      <div className="fields">
        <SelectField
          name="currency"
          label={t('admin-imports.prices.currency')}
          options={[asFile, ...currencies]}
        />
        {hasProducts && (
          <>
            <SelectField
              name="prices"
              label={t('admin-imports.prices.basis')}
              options={[asFile, ...bases]}
            />
            <TextField
              name="vat"
              inputMode="numeric"
              label={t('admin-imports.prices.vat')}
              hint={t('admin-imports.prices.vatHint')}
            />
            <LanguageField hint={t('admin-imports.prices.languageHint')} />
          </>
        )}
      </div>
      {hasProducts && <CheckboxField name="no_images" label={t('admin-imports.prices.noImages')} />}
    </Panel>
  );
}

interface ChoicesFormProps {
  upload: Upload;
  columns: MappableColumn[];
  form: FormState;
  canRun: boolean;
  /** Shown under the choices, which a long table would push out of sight. */
  children: ReactNode;
}

export function ChoicesForm(props: ChoicesFormProps): ReactElement {
  const { upload, columns, form, canRun, children } = props;
  const { t, href } = useLocale();
  const { report, choices } = upload;
  const named = columns.map((column, index) => ({
    ...column,
    name: `column_${index}`,
    isMapped: Object.hasOwn(choices.map ?? {}, column.header),
  }));
  const hasProducts = !report || report.kind === 'catalog';
  // A choice that was made stays in sight, also when the file turns out to be of another kind.
  const isOfCategories = report?.kind === 'categories';
  const textChoices = isOfCategories ? [] : [choices.images, choices.language];
  const hasChosen = [choices.vat, choices.net, ...textChoices].some(
    (choice) => choice !== undefined,
  );
  const hasAmounts =
    hasProducts ||
    hasChosen ||
    choices.currency ||
    ['statement', 'oldOrders'].includes(report.kind);
  return (
    <Form id="choices" action={href(`${IMPORTS}/${upload.id}`)} state={form}>
      <input type="hidden" name="round" value={upload.round} />
      {named.some((column) => column.isMapped || column.choices.length > 0) && (
        <Columns columns={named} />
      )}
      {hasAmounts && <Prices hasProducts={hasProducts || hasChosen} />}
      {isOfCategories && !hasChosen && <Texts />}
      {report?.kind === 'writings' && !hasAmounts && (
        <CheckboxField name="no_images" label={t('admin-imports.prices.noImages')} />
      )}
      {children}
      <div className="save-bar row">
        <Button
          name="intent"
          value="preview"
          icon="refresh-cw"
          look={canRun ? 'secondary' : 'primary'}
        >
          {t('admin-imports.screen.preview')}
        </Button>
        {canRun && (
          <Button name="intent" value="run" look="primary" icon="check">
            {t(`admin-imports.screen.${report?.invalidRows ? 'runValid' : 'run'}`)}
          </Button>
        )}
      </div>
    </Form>
  );
}
