import type { ReactElement } from 'react';
import type { Instant } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { Banner, WholeBanner } from '../../../src/shop/content';
import { Image } from '../../../src/ui/Image';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  AdminList,
  DeleteButton,
  EditForm,
  InEachLanguage,
  NewButton,
  PageHead,
  Panel,
} from '../core';
import { ListedName, useContentFields } from './parts';
import { SchedulePanel, useScheduleColumns } from './schedule';

const BANNERS = '/admin/banners';
const SIZES = ['pc', 'mobile'];

interface BannersPageProps {
  query: ListQuery;
  list: Paged<Banner>;
  now: Instant;
}

export function BannersPage({ query, list, now }: BannersPageProps): ReactElement {
  const { t } = useLocale();
  const { options } = useContentFields();
  const scheduleColumns = useScheduleColumns(now);
  return (
    <>
      <PageHead title={t('admin.nav.banners')}>
        <NewButton path={`${BANNERS}/new`}>{t('admin-content.banner.new')}</NewButton>
      </PageHead>
      <AdminList<Banner>
        path={BANNERS}
        caption={t('admin.nav.banners')}
        query={query}
        list={list}
        searchHint={t('admin-content.banner.search')}
        tabs={{
          name: 'size',
          label: t('admin-content.field.size'),
          options: [{ value: '', label: t('admin.list.all') }, ...options('size', SIZES)],
        }}
        empty={{
          icon: 'image',
          title: t('admin-content.banner.none'),
          text: t('admin-content.banner.about'),
        }}
        columns={[
          {
            title: t('admin-content.field.title'),
            sort: 'title',
            cell: ({ id, title, url, picture }) => (
              <ListedName path={`${BANNERS}/${id}`} name={title} note={url} picture={picture} />
            ),
          },
          {
            title: t('admin-content.field.size'),
            cell: ({ size }) => t(`admin-content.size.${size}`),
          },
          ...scheduleColumns,
          {
            title: t('admin-content.field.position'),
            sort: 'position',
            isNumeric: true,
            cell: (banner) => banner.position,
          },
        ]}
      />
    </>
  );
}

interface BannerEditorProps {
  title: string;
  banner?: WholeBanner;
  state: FormState;
}

export function BannerEditor({ title, banner, state }: BannerEditorProps): ReactElement {
  const { t } = useLocale();
  const { field, hinted, options } = useContentFields();
  const path = `${BANNERS}/${banner?.id ?? 'new'}`;
  return (
    <>
      <PageHead title={title} back={BANNERS}>
        {banner && <DeleteButton action={`${path}/delete`} />}
      </PageHead>
      <EditForm action={path} state={state} hasFiles>
        <div className="split">
          <div className="stack">
            <Panel title={t('admin-content.panel.texts')}>
              <InEachLanguage>
                {(language) => (
                  <>
                    <TextField {...field('title', language)} maxLength={100} />
                    <TextField {...field('text', language)} maxLength={240} />
                    <TextField {...field('button', language)} maxLength={40} />
                  </>
                )}
              </InEachLanguage>
            </Panel>
            <Panel title={t('admin-content.field.url')}>
              <div className="fields">
                <TextField {...hinted('url')} inputMode="url" />
                <TextField {...field('ecommerce')} />
              </div>
            </Panel>
          </div>
          <div className="stack">
            <SchedulePanel>
              <SelectField {...hinted('size')} options={options('size', SIZES)} />
              <TextField {...hinted('position')} inputMode="numeric" />
            </SchedulePanel>
            <section className="card stack">
              {banner && (
                <Image
                  picture={banner.fields.picture}
                  alt=""
                  width={320}
                  className="banner-shown"
                />
              )}
              <TextField
                {...field('picture')}
                hint={t('admin-content.hint.bannerPicture')}
                type="file"
                accept="image/*"
              />
            </section>
          </div>
        </div>
      </EditForm>
    </>
  );
}
