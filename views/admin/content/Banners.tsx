import type { ReactElement } from 'react';
import type { Picture } from '../../../src/common/images';
import type { Banner } from '../../../src/shop/content';
import { Image } from '../../../src/ui/Image';
import { CheckboxField, SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  InEachLanguage,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
} from '../core';
import { ListedName, useContentFields } from './parts';
import { SchedulePanel, useScheduleColumns } from './schedule';

const SIZES = ['pc', 'mobile'];

export function BannerList(props: RecordListProps<Banner>): ReactElement {
  const { t } = useLocale();
  const { options } = useContentFields();
  const scheduleColumns = useScheduleColumns(props.now);
  return (
    <RecordList
      {...props}
      icon="image"
      tabs={{
        name: 'size',
        label: t('admin-content.field.size'),
        options: [{ value: '', label: t('admin.list.all') }, ...options('size', SIZES)],
      }}
      columns={[
        {
          title: t('admin-content.field.title'),
          sort: 'title',
          cell: ({ id, title, url, picture }) => (
            <ListedName path={`${props.path}/${id}`} name={title} note={url} picture={picture} />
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
  );
}

export function BannerForm(props: RecordProps & { picture: Picture | undefined }): ReactElement {
  const { t } = useLocale();
  const { field, hinted, options } = useContentFields();
  return (
    <RecordForm {...props} hasFiles isWide>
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
            {props.picture && (
              <Image
                picture={props.picture}
                alt=""
                width={320}
                className={props.state.values.bare ? undefined : 'banner-shown'}
              />
            )}
            <TextField
              {...field('picture')}
              hint={t('admin-content.hint.bannerPicture')}
              type="file"
              accept="image/*"
            />
            <CheckboxField {...hinted('bare')} />
          </section>
        </div>
      </div>
    </RecordForm>
  );
}
