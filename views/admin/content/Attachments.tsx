import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Attachment, AttachmentUses, ListedAttachment } from '../../../src/shop/guides';
import { LinkButton } from '../../../src/ui/Button';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { describeFile } from '../../guides/AttachmentList';
import {
  AdminList,
  DeleteButton,
  EditForm,
  NewButton,
  PageHead,
  Panel,
  PictureField,
} from '../core';
import { ListedName, useContentFields } from './parts';

const ATTACHMENTS = '/admin/attachments';

export function AttachmentsPage(props: {
  query: ListQuery;
  list: Paged<ListedAttachment>;
}): ReactElement {
  const { t, language } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.attachments')}>
        <NewButton path={`${ATTACHMENTS}/new`}>{t('admin-content.attachment.new')}</NewButton>
      </PageHead>
      <AdminList
        {...props}
        path={ATTACHMENTS}
        caption={t('admin.nav.attachments')}
        searchHint={t('admin-content.field.name')}
        empty={{
          icon: 'file-text',
          title: t('admin-content.attachment.none'),
          text: t('admin-content.attachment.about'),
        }}
        columns={[
          {
            title: t('admin-content.field.name'),
            sort: 'name',
            cell: ({ id, name, fileName, picture }) => (
              <ListedName path={`${ATTACHMENTS}/${id}`} note={fileName} {...{ name, picture }} />
            ),
          },
          {
            title: t('admin-content.field.file'),
            sort: 'size',
            cell: (file) => describeFile(file, language),
          },
          {
            title: t('admin-content.field.created'),
            sort: 'created',
            cell: (file) => formatDate(file.createdAt),
          },
          { title: t('admin.nav.guides'), isNumeric: true, cell: (file) => file.guideCount },
          { title: t('admin.nav.products'), isNumeric: true, cell: (file) => file.productCount },
        ]}
      />
    </>
  );
}

function Uses({ uses }: { uses: AttachmentUses }): ReactElement {
  const { t, href } = useLocale();
  const sections = (['guides', 'products'] as const).filter((name) => uses[name].length > 0);
  return (
    <Panel title={t('admin-content.panel.uses')}>
      {sections.length === 0 && <p className="muted">{t('admin-content.attachment.unused')}</p>}
      {sections.map((section) => (
        <div key={section}>
          <small className="muted">{t(`admin.nav.${section}`)}</small>
          <ul className="bare-list stack tight">
            {uses[section].map(({ id, name }) => (
              <li key={id}>
                <a href={href(`/admin/${section}/${id}`)}>{name}</a>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {uses.unlockCount > 0 && (
        <p>{t('admin-content.attachment.unlocked', { total: uses.unlockCount })}</p>
      )}
    </Panel>
  );
}

interface AttachmentEditorProps {
  title: string;
  attachment?: Attachment;
  uses?: AttachmentUses;
  state: FormState;
  extensions: string[];
}

export function AttachmentEditor(props: AttachmentEditorProps): ReactElement {
  const { title, attachment, uses, state, extensions } = props;
  const { t, href, language } = useLocale();
  const { field, hinted } = useContentFields();
  const path = `${ATTACHMENTS}/${attachment?.id ?? 'new'}`;
  const about = attachment
    ? `${attachment.fileName} · ${describeFile(attachment, language)}`
    : t('admin-content.attachment.about');
  return (
    <>
      <PageHead title={title} back={ATTACHMENTS}>
        {attachment && (
          <>
            <LinkButton icon="download" href={href(`${path}/download`)}>
              {t('guides.attachments.download')}
            </LinkButton>
            <DeleteButton action={`${path}/delete`} />
          </>
        )}
      </PageHead>
      <div className="split">
        <EditForm action={path} state={state} hasFiles>
          <Panel title={t('admin-content.field.file')} hint={about}>
            <TextField {...hinted('name')} />
            <TextField
              name="file"
              type="file"
              label={t(`admin-content.field.${attachment ? 'replacement' : 'file'}`)}
              hint={t('admin-content.hint.file', { types: extensions.join(', ') })}
              accept={extensions.map((extension) => `.${extension}`).join()}
            />
            <PictureField {...field('picture')} picture={attachment?.picture} />
          </Panel>
        </EditForm>
        {uses && <Uses uses={uses} />}
      </div>
    </>
  );
}
