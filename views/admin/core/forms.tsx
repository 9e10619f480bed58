import { type ReactElement, type ReactNode, createContext, use, useId } from 'react';
import type { Picture } from '../../../src/common/images';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../../src/common/markets';
import { Button, type ButtonProps } from '../../../src/ui/Button';
import { Dialog } from '../../../src/ui/Dialog';
import { Form, type FormProps, PostForm, useFormScope } from '../../../src/ui/Form';
import { Image } from '../../../src/ui/Image';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

/** A form that edits one thing, with its save button always in reach. `action` has no prefix. */
export function EditForm({
  action,
  hasFiles,
  children,
  ...rest
}: FormProps & { hasFiles?: boolean }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Form
      id="edit"
      action={href(action)}
      encType={hasFiles ? 'multipart/form-data' : undefined}
      {...rest}
    >
      {children}
      <div className="save-bar">
        <Button look="primary" icon="check">
          {t('ui.save')}
        </Button>
      </div>
    </Form>
  );
}

interface ActionButtonProps extends Omit<ButtonProps, 'children'> {
  /** Without the language prefix. */
  action: string;
  fields?: Record<string, string | number>;
  /** A question to ask first, for what cannot be undone. */
  confirm?: string;
  children?: string;
}

/** A button that posts by itself. It is a form, so it cannot stand inside another. */
export function ActionButton({
  action,
  fields = {},
  confirm,
  children,
  ...button
}: ActionButtonProps): ReactElement {
  const { href } = useLocale();
  const dialogId = useId();
  const name = children ?? button.label ?? '';
  const form = (
    <PostForm action={href(action)}>
      {Object.entries(fields).map(([field, value]) => (
        <input key={field} type="hidden" name={field} value={value} />
      ))}
      {confirm ? (
        <Button look={button.look === 'danger' ? 'danger' : 'primary'}>{name}</Button>
      ) : (
        <Button {...button}>{children}</Button>
      )}
    </PostForm>
  );
  if (!confirm) return form;
  return (
    <>
      <Button type="button" popoverTarget={dialogId} {...button}>
        {children}
      </Button>
      <Dialog id={dialogId} title={name}>
        <div className="stack">
          <p>{confirm}</p>
          {form}
        </div>
      </Dialog>
    </>
  );
}

export function DeleteButton({ action }: { action: string }): ReactElement {
  const { t } = useLocale();
  return (
    <ActionButton action={action} look="danger" icon="trash-2" confirm={t('admin.confirmDelete')}>
      {t('admin.delete')}
    </ActionButton>
  );
}

/** Read it with `changedPicture`. */
export function PictureField({
  name,
  label,
  picture,
  hint,
}: {
  name: string;
  label: string;
  picture?: Picture | null;
  hint?: string;
}): ReactElement {
  const { t } = useLocale();
  return (
    <div className="picture-field">
      {picture && <Image picture={picture} alt="" width={96} />}
      <div className="stack tight">
        <TextField
          name={name}
          type="file"
          label={label}
          hint={hint}
          accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        />
        {picture && <CheckboxField name={`${name}_remove`} label={t('admin.picture.remove')} />}
      </div>
    </div>
  );
}

/** The language that the main texts are written in: Czech in a shop for Czechia alone. */
export const MainLanguageContext = createContext<Language>(DEFAULT_LANGUAGE);

/**
 * The main fields, then those of each other language, folded away. Name the fields with
 * `inLanguage` from `common/translated-fields`, whose schema and values match them.
 */
export function InEachLanguage({
  emptyNote,
  children,
}: {
  /** What a language shows that has nothing filled in, if not the main texts. */
  emptyNote?: string;
  children: (language: Language) => ReactNode;
}): ReactElement {
  const { t } = useLocale();
  const { state } = useFormScope();
  const main = use(MainLanguageContext);
  const namesIn = (record: object, language: Language): string[] =>
    Object.keys(record).filter((name) => name.endsWith(`_${language}`));
  const isFilled = (language: Language): boolean =>
    namesIn(state.values, language).some((name) => state.values[name]);
  // A translation into the main language would be shown instead, so one that exists lies open.
  const others = LANGUAGES.filter(
    (language) => language !== DEFAULT_LANGUAGE && (language !== main || isFilled(language)),
  );
  return (
    <>
      {children(DEFAULT_LANGUAGE)}
      <div>
        {others.map((language) => (
          <details
            key={language}
            className="translation"
            open={language === main || namesIn(state.fields, language).length > 0}
          >
            <summary>
              {t(`admin.language.${language}`)}{' '}
              {!isFilled(language) && (
                <small className="muted">{emptyNote ?? t('admin.untranslated')}</small>
              )}
            </summary>
            <div className="stack">{children(language)}</div>
          </details>
        ))}
      </div>
    </>
  );
}

/** A value that the form carries from one preview to the next. */
export function KeptField({ name }: { name: string }): ReactElement {
  const value = useFormScope().state.values[name];
  const isText = typeof value === 'string' || typeof value === 'number';
  return <input type="hidden" name={name} value={isText ? value : ''} />;
}
