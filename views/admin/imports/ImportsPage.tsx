import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedUpload, UploadState } from '../../../src/shop/imports';
import { Badge } from '../../../src/ui/Badge';
import { Button, LinkButton } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { AdminList, type ListColumn, PageHead, Panel } from '../core';
import { IMPORTS, MOVE_PATH, contentsOf } from './wording';

const TONES: Record<UploadState, Tone> = {
  receiving: 'info',
  checking: 'info',
  previewed: 'warning',
  running: 'info',
  imported: 'success',
  failed: 'danger',
};

export function StateBadge({
  upload: { state, swept_at },
}: {
  upload: ListedUpload;
}): ReactElement {
  const { t } = useLocale();
  if (swept_at && state === 'previewed') return <Badge>{t('admin-imports.state.expired')}</Badge>;
  return <Badge tone={TONES[state]}>{t(`admin-imports.state.${state}`)}</Badge>;
}

function useColumns(): ListColumn<ListedUpload>[] {
  const { t, href } = useLocale();
  const counts = (['created', 'updated', 'invalidRows'] as const).map(
    (name): ListColumn<ListedUpload> => ({
      title: t(`admin-imports.count.${name}`),
      isNumeric: true,
      cell: ({ state, report }) => (state === 'imported' ? report?.[name] : '–'),
    }),
  );
  return [
    {
      title: t('admin-imports.screen.file'),
      sort: 'name',
      cell: ({ id, name }) => (
        <a className="import-text" href={href(`${IMPORTS}/${id}`)}>
          {name}
        </a>
      ),
    },
    {
      title: t('admin-imports.screen.uploadedAt'),
      sort: 'time',
      cell: (upload) => formatDateTime(upload.created_at),
    },
    {
      title: t('admin-imports.screen.contents'),
      cell: ({ report }) => (report ? contentsOf(t, report) : '–'),
    },
    { title: t('admin-imports.screen.state'), cell: (upload) => <StateBadge upload={upload} /> },
    ...counts,
  ];
}

interface ImportsPageProps {
  form?: FormState;
  query: ListQuery;
  list: Paged<ListedUpload>;
}

export function ImportsPage({ form, query, list }: ImportsPageProps): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin-imports.screen.title')}>
        <LinkButton href={href(MOVE_PATH)}>{t('admin-moves.title')}</LinkButton>
        <LinkButton icon="download" href={href(`${IMPORTS}/products.csv`)}>
          {t('admin-imports.screen.export')}
        </LinkButton>
      </PageHead>
      <Panel title={t('admin-imports.screen.new')} hint={t('admin-imports.screen.newHint')}>
        <Form id="upload" action={href(IMPORTS)} state={form} encType="multipart/form-data">
          <TextField
            name="file"
            type="file"
            label={t('admin-imports.screen.file')}
            hint={t('admin-imports.screen.fileHint')}
          />
          <div className="row">
            <Button look="primary" icon="upload">
              {t('admin-imports.screen.upload')}
            </Button>
          </div>
        </Form>
      </Panel>
      <h2>{t('admin-imports.screen.past')}</h2>
      <AdminList
        path={IMPORTS}
        caption={t('admin-imports.screen.past')}
        query={query}
        list={list}
        columns={useColumns()}
        searchHint={t('admin-imports.screen.searchHint')}
        empty={{ icon: 'upload', title: t('admin-imports.screen.none') }}
      />
    </>
  );
}
