import type { ReactElement, ReactNode } from 'react';
import type { FormState } from '../../../src/common/forms';
import { type Phrase, say } from '../../../src/common/phrases';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { EditForm, PageHead, Panel } from '../core';

const OPTIONAL_TEXTS = ['admin-settings.hint', 'admin-settings.option'];

export interface FieldView {
  key: string;
  kind: 'text' | 'number' | 'switch' | 'choice' | 'secret';
  options?: string[];
  isSet?: boolean;
}

export interface SectionView {
  name: string;
  fields: FieldView[];
  /** The keys of what the feature still needs; empty once it works. */
  missing?: string[];
  callback?: string;
  warning?: Phrase;
  editor?: ReactNode;
}

function useOptionalText(): (key: string) => string | undefined {
  const texts = useLocale().selectTexts?.(OPTIONAL_TEXTS);
  return (key) => texts?.[`admin-settings.${key}`];
}

function Field({ field: { key, kind, options = [], isSet } }: { field: FieldView }): ReactElement {
  const { t } = useLocale();
  const textOf = useOptionalText();
  const props = { name: key, label: t(`admin-settings.label.${key}`), hint: textOf(`hint.${key}`) };
  if (kind === 'switch') return <CheckboxField {...props} />;
  if (kind === 'number') return <DecimalField {...props} className="number-setting" />;
  if (kind === 'choice') {
    return (
      <SelectField
        {...props}
        options={options.map((value) => ({
          value,
          label: textOf(`option.${key}.${value}`) ?? value,
        }))}
      />
    );
  }
  if (kind !== 'secret') return <TextField {...props} type={kind} autoComplete="off" />;
  const hint = [props.hint, isSet && t('admin-settings.secret.kept')].filter(Boolean).join(' ');
  return (
    <div className="stack tight">
      <TextField
        {...props}
        hint={hint}
        type="password"
        autoComplete="new-password"
        defaultValue=""
      />
      {isSet && <CheckboxField name={`${key}_clear`} label={t('admin-settings.secret.clear')} />}
    </div>
  );
}

function Section({
  section: { name, fields, missing, callback, warning, editor },
  repeatsTitle,
}: {
  section: SectionView;
  /** It would show the page's title again, right under it. */
  repeatsTitle: boolean;
}): ReactElement {
  const { t } = useLocale();
  const textOf = useOptionalText();
  const needed = missing?.map((key) => t(`admin-settings.label.${key}`)).join(', ');
  return (
    <Panel
      title={t(repeatsTitle ? 'admin-settings.basics' : `admin-settings.label.topic.${name}`)}
      hint={textOf(`hint.topic.${name}`)}
      actions={needed === '' && <Badge tone="success">{t('admin-settings.ready')}</Badge>}
    >
      {needed && <Alert>{t('admin-settings.needs', { needed })}</Alert>}
      {warning && <Alert tone="warning">{say(t, warning)}</Alert>}
      {fields.map((field) => (
        <Field key={field.key} field={field} />
      ))}
      {editor}
      {callback && (
        <p>
          {t('admin-settings.callback')} <code className="log-detail">{callback}</code>
        </p>
      )}
    </Panel>
  );
}

export function TopicPage({
  name,
  sections,
  state,
  extra,
}: {
  name: string;
  sections: SectionView[];
  state: FormState;
  extra?: ReactNode;
}): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t(`admin-settings.label.topic.${name}`)} back="/admin/settings" />
      <EditForm action={`/admin/settings/${name}`} state={state} hasFiles>
        {sections.map((section, index) => (
          <Section
            key={section.name}
            section={section}
            repeatsTitle={index === 0 && section.name === name}
          />
        ))}
      </EditForm>
      {extra}
    </div>
  );
}
