import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { MemberFile, MemberPostRow } from '../../../src/shop/community';
import { CheckboxField, ChoiceField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from '../core';
import { RichText } from '../fields';

export function MemberPostList(props: RecordListProps<MemberPostRow>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="rocket"
      columns={[
        useNameColumn(props.path),
        {
          title: t('admin-promotions.date'),
          cell: (row) => (row.published_at ? formatDate(row.published_at) : '–'),
        },
        useActiveColumn(),
      ]}
    />
  );
}

export function MemberPostForm(props: RecordProps & { files: MemberFile[] }): ReactElement {
  const { t, href } = useLocale();
  const { files, path } = props;
  return (
    <RecordForm {...props} hasFiles>
      <div className="card stack members-only">
        <TextField name="name" label={t('admin.record.name')} />
        <RichText name="html" label={t('admin-community.text')} />
        <CheckboxField name="active" label={t('admin-community.posts.published')} />
      </div>
      <Panel title={t('admin-community.posts.files')}>
        {files.map(({ token, name }) => (
          <a key={token} href={href(`${path}/files/${token}`)}>
            {name}
          </a>
        ))}
        <TextField
          name="files"
          type="file"
          multiple
          label={t('admin-community.posts.add')}
          hint={t('admin-community.posts.addHint')}
        />
        {files.length > 0 && (
          <ChoiceField
            multiple
            name="removed"
            label={t('admin-community.posts.remove')}
            options={files.map(({ token, name }) => ({ value: token, label: name }))}
          />
        )}
      </Panel>
    </RecordForm>
  );
}
