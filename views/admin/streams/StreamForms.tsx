import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { Picture } from '../../../src/common/images';
import type { ListQuery, Paged } from '../../../src/common/lists';
import {
  ADMIN_STREAMS_PATH as PATH,
  CHAPTER_TYPE,
  type ChapterType,
  statusOf,
} from '../../../src/common/streams';
import type { Stream } from '../../../src/shop/streams';
import { Image } from '../../../src/ui/Image';
import {
  CheckboxField,
  ChoiceField,
  type Option,
  TextAreaField,
  TextField,
} from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { StatusBadge } from '../../streams/StatusBadge';
import {
  AdminList,
  DeleteButton,
  EditForm,
  NewButton,
  PageHead,
  Panel,
  PictureField,
} from '../core';
import { ProductCodesField, RichText } from '../fields';

export function StreamList(props: { query: ListQuery; list: Paged<Stream> }): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('streams.title')}>
        <NewButton path={`${PATH}/new/edit`}>{t('admin-streams.new')}</NewButton>
      </PageHead>
      <AdminList
        {...props}
        path={PATH}
        caption={t('streams.title')}
        searchHint={t('admin-streams.name')}
        empty={{ icon: 'video', title: t('admin-streams.empty'), text: t('admin-streams.about') }}
        columns={[
          {
            title: t('admin-streams.name'),
            sort: 'name',
            cell: ({ id, name }) => <a href={href(`${PATH}/${id}`)}>{name}</a>,
          },
          {
            title: t('admin-streams.state'),
            cell: (stream) =>
              stream.visible ? (
                <StatusBadge status={statusOf(stream)} />
              ) : (
                t('admin-streams.hidden')
              ),
          },
          {
            title: t('admin-streams.startedAt'),
            cell: ({ started_at: start }) => (start === null ? '–' : formatDateTime(start)),
          },
          {
            title: t('streams.viewers'),
            sort: 'viewers',
            isNumeric: true,
            cell: (stream) => stream.count_user,
          },
          {
            title: t('admin-streams.messages'),
            isNumeric: true,
            cell: (stream) => stream.count_comment,
          },
        ]}
      />
    </>
  );
}

interface FormProps {
  id: number | undefined;
  title: string;
  state: FormState;
}

export function StreamForm({ id, title, state }: FormProps): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={title} back={id === undefined ? PATH : `${PATH}/${id}`}>
        {id !== undefined && <DeleteButton action={`${PATH}/${id}/delete`} />}
      </PageHead>
      <EditForm action={`${PATH}/${id ?? 'new'}/edit`} state={state}>
        <Panel title={t('admin-streams.stream')} hint={t('admin-streams.about')}>
          <TextField name="name" label={t('admin-streams.name')} required />
          <TextAreaField name="description" label={t('admin-streams.description')} />
          <TextField name="url" inputMode="url" label={t('admin-streams.url')} />
          <CheckboxField name="visible" label={t('admin-streams.visible')} />
        </Panel>
      </EditForm>
    </div>
  );
}

interface ChapterFormProps extends FormProps {
  streamId: number;
  type: ChapterType;
  picture: Picture | undefined;
  options: Option[];
}

function ContentField({ type, picture, options }: ChapterFormProps): ReactElement {
  const label = useLocale().t(`admin-streams.type.${type}`);
  if (type === CHAPTER_TYPE.html) return <RichText name="html" label={label} />;
  if (type === CHAPTER_TYPE.products) return <ProductCodesField name="codes" label={label} />;
  if (type !== CHAPTER_TYPE.image) {
    return (
      <ChoiceField name="ids" className="long-choice" label={label} options={options} multiple />
    );
  }
  return (
    <>
      {picture && (
        <div className="picture-field">
          <Image picture={picture} alt="" width={96} />
        </div>
      )}
      <PictureField name="picture" label={label} />
    </>
  );
}

export function ChapterForm(props: ChapterFormProps): ReactElement {
  const { t } = useLocale();
  const { streamId, id, type, title, state } = props;
  const action = `${PATH}/${streamId}/chapters/${id ?? 'new'}`;
  return (
    <div className="stack record">
      <PageHead title={title} back={`${PATH}/${streamId}`}>
        {id !== undefined && <DeleteButton action={`${action}/delete`} />}
      </PageHead>
      <EditForm
        action={`${action}?type=${type}`}
        state={state}
        hasFiles={type === CHAPTER_TYPE.image}
      >
        <Panel title={t(`admin-streams.type.${type}`)}>
          <TextField name="title" label={t('admin-streams.name')} required />
          <ContentField {...props} />
          <div className="fields">
            <TextField name="sort" inputMode="numeric" label={t('admin-streams.sort')} />
            <TextField
              name="time"
              label={t('admin-streams.time')}
              hint={t('admin-streams.timeHint')}
            />
          </div>
        </Panel>
      </EditForm>
    </div>
  );
}
