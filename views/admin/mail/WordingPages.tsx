import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../../src/common/markets';
import { type Phrase, say } from '../../../src/common/phrases';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { Facts } from '../../../src/ui/Facts';
import { TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { EditForm, Entry, PageHead, Panel } from '../core';

export const MAILS = '/admin/mails';

export const wordingPath = (mail: string, language: Language): string =>
  `${MAILS}/${mail}/${language}`;

export function MailsPage(props: {
  groups: readonly string[];
  mails: { key: string; group: string; name: string; languages: Language[] }[];
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin.nav.mails')} />
      <p className="muted">{t('admin-mail.intro')}</p>
      {props.groups.map((group) => (
        <Panel key={group} title={t(`admin-mail.group.${group}`)}>
          <ul className="bare-list entries link-entries">
            {props.mails
              .filter((mail) => mail.group === group)
              .map(({ key, name, languages }) => (
                <Entry
                  key={key}
                  name={<a href={href(wordingPath(key, DEFAULT_LANGUAGE))}>{name}</a>}
                >
                  {languages.length > 0 && (
                    <Badge tone="accent">
                      {t('admin-mail.own', { languages: languages.join(', ').toUpperCase() })}
                    </Badge>
                  )}
                </Entry>
              ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}

interface WordingPageProps {
  mail: string;
  name: string;
  language: Language;
  state: FormState;
  usualSubject: string;
  placeholders: { name: string; example?: string | number }[];
  preview: { subject: string; html: string };
  isUnsaved: boolean;
  notice?: { phrase: Phrase | string; tone?: Tone };
}

function Preview({ mail, language, preview }: WordingPageProps): ReactElement {
  const { t, href } = useLocale();
  const path = href(wordingPath(mail, language));
  return (
    <Panel title={t('admin-mail.preview')} hint={t('admin-mail.previewHint')}>
      <div className="row">
        <Button form="edit" formAction={`${path}/preview`} icon="eye">
          {t('admin-mail.refresh')}
        </Button>
        <Button form="edit" formAction={`${path}/test`} icon="send">
          {t('admin-mail.test')}
        </Button>
      </div>
      <strong lang={language}>{preview.subject}</strong>
      <iframe
        className="mail-preview"
        title={t('admin-mail.preview')}
        sandbox=""
        srcDoc={preview.html}
      />
    </Panel>
  );
}

export function WordingPage(props: WordingPageProps): ReactElement {
  const { t, href } = useLocale();
  const { mail, language, notice } = props;
  const examples = props.placeholders.map(({ name, example }) => ({
    label: `{${name}}`,
    value: example,
  }));
  return (
    <div className="stack">
      <PageHead title={props.name} back={MAILS} />
      <nav className="tabs" aria-label={t('admin-mail.language')}>
        {LANGUAGES.map((each) => (
          <a
            key={each}
            href={href(wordingPath(mail, each))}
            aria-current={each === language ? 'page' : undefined}
          >
            {t(`admin.language.${each}`)}
          </a>
        ))}
      </nav>
      {notice && <Alert tone={notice.tone ?? 'success'}>{say(t, notice.phrase)}</Alert>}
      {props.isUnsaved && <Alert>{t('admin-mail.unsaved')}</Alert>}
      <div className="mail-editor">
        <EditForm action={wordingPath(mail, language)} state={props.state}>
          <Panel title={t('admin-mail.words')} hint={t('admin-mail.wordsHint')}>
            <TextField
              name="subject"
              label={t('admin-mail.subject')}
              placeholder={props.usualSubject}
              lang={language}
            />
            <TextAreaField name="opening" label={t('admin-mail.opening')} lang={language} />
            <TextAreaField name="closing" label={t('admin-mail.closing')} lang={language} />
          </Panel>
          <Panel title={t('admin-mail.placeholders')} hint={t('admin-mail.placeholdersHint')}>
            <Facts facts={examples} />
          </Panel>
        </EditForm>
        <Preview {...props} />
      </div>
    </div>
  );
}
