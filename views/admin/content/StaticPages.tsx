import type { ReactElement } from 'react';
import { formatDateTime } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { ListedPage, PlaceholderValue, WholePage } from '../../../src/shop/content';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { Prose } from '../../../src/ui/Prose';
import { CheckboxField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { AdminList, DeleteButton, InEachLanguage, NewButton, PageHead, Panel } from '../core';
import { RichText } from '../fields';
import { WritingForm } from './WritingForm';
import { ShopLink, useContentFields } from './parts';

const PAGES = '/admin/pages';

function PageState({ page }: { page: ListedPage }): ReactElement {
  const { t } = useLocale();
  if (!page.visible) return <Badge>{t('admin-content.state.hidden')}</Badge>;
  if (page.draft) return <Badge tone="warning">{t('admin-content.state.unconfirmed')}</Badge>;
  return <Badge tone="success">{t('admin-content.state.shown')}</Badge>;
}

export function PagesPage(props: { query: ListQuery; list: Paged<ListedPage> }): ReactElement {
  const { t, href } = useLocale();
  return (
    <>
      <PageHead title={t('admin.nav.pages')}>
        <NewButton path={`${PAGES}/new`}>{t('admin-content.page.new')}</NewButton>
      </PageHead>
      <AdminList
        {...props}
        path={PAGES}
        caption={t('admin.nav.pages')}
        searchHint={t('admin-content.field.title')}
        empty={{ icon: 'file-text', title: t('admin-content.page.none') }}
        columns={[
          {
            title: t('admin-content.field.title'),
            sort: 'title',
            cell: ({ id, title }) => <a href={href(`${PAGES}/${id}`)}>{title}</a>,
          },
          { title: t('admin-content.field.state'), cell: (page) => <PageState page={page} /> },
          {
            title: t('admin-content.field.updated'),
            sort: 'updated',
            cell: (page) => formatDateTime(page.updated_at),
          },
          {
            title: t('admin-content.field.position'),
            sort: 'position',
            isNumeric: true,
            cell: (page) => page.position,
          },
        ]}
      />
    </>
  );
}

function Placeholders({ values }: { values: PlaceholderValue[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <Panel
      title={t('admin-content.panel.placeholders')}
      hint={t('admin-content.hint.placeholders')}
    >
      <dl className="stack tight placeholders">
        {values.map(({ name, html }) => (
          <div key={name}>
            <dt>
              <code>{`{${name}}`}</code>
            </dt>
            <dd>
              <Prose html={html} />
            </dd>
          </div>
        ))}
      </dl>
      <a href={href('/admin/settings')}>{t('admin-content.page.settings')}</a>
    </Panel>
  );
}

interface PageEditorProps {
  title: string;
  page?: WholePage;
  /** While visitors can open it. */
  publicPath?: string;
  state: FormState;
  placeholders: PlaceholderValue[];
}

export function PageEditor(props: PageEditorProps): ReactElement {
  const { title, page, publicPath, state, placeholders } = props;
  const { t } = useLocale();
  const { field, hinted } = useContentFields();
  const path = `${PAGES}/${page?.id ?? 'new'}`;
  const kind = page?.fields.kind;
  return (
    <>
      <PageHead title={title} back={PAGES}>
        {publicPath && <ShopLink path={publicPath} />}
        {page && !kind && <DeleteButton action={`${path}/delete`} />}
      </PageHead>
      {page?.fields.draft && <Alert tone="warning">{t('admin-content.page.draft')}</Alert>}
      <WritingForm path={path} state={state} revision={page?.fields.revision}>
        <div className="split">
          <Panel title={t('admin-content.panel.texts')}>
            <InEachLanguage>
              {(language) => (
                <>
                  <TextField {...field('title', language)} />
                  <RichText {...field('body', language)} />
                  {kind !== 'terms' && <TextField {...field('slug', language)} />}
                </>
              )}
            </InEachLanguage>
          </Panel>
          <div className="stack">
            <Panel title={t('admin-content.panel.publishing')}>
              {kind && <CheckboxField {...hinted('confirmed')} />}
              {kind !== 'terms' && <CheckboxField {...field('visible')} />}
              <CheckboxField {...field('in_footer')} />
              <TextField {...hinted('position')} inputMode="numeric" />
            </Panel>
            <Placeholders values={placeholders} />
          </div>
        </div>
      </WritingForm>
    </>
  );
}
