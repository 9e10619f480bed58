import type { ReactElement } from 'react';
import type { Instant } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import { shorten } from '../../../src/common/text';
import type { Overlay } from '../../../src/shop/content';
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../src/ui/fields';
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
import { useContentFields } from './parts';
import { SchedulePanel, useScheduleColumns } from './schedule';

const OVERLAYS = '/admin/overlays';

interface OverlaysPageProps {
  query: ListQuery;
  list: Paged<Overlay>;
  now: Instant;
}

export function OverlaysPage({ query, list, now }: OverlaysPageProps): ReactElement {
  const { t, href } = useLocale();
  const scheduleColumns = useScheduleColumns(now);
  return (
    <>
      <PageHead title={t('admin.nav.overlays')}>
        <NewButton path={`${OVERLAYS}/new`}>{t('admin-content.overlay.new')}</NewButton>
      </PageHead>
      <AdminList<Overlay>
        path={OVERLAYS}
        caption={t('admin.nav.overlays')}
        query={query}
        list={list}
        searchHint={t('admin-content.overlay.search')}
        empty={{
          icon: 'message-circle',
          title: t('admin-content.overlay.none'),
          text: t('admin-content.overlay.about'),
        }}
        columns={[
          {
            title: t('admin-content.field.text'),
            sort: 'text',
            cell: ({ id, text }) => <a href={href(`${OVERLAYS}/${id}`)}>{shorten(text, 80)}</a>,
          },
          {
            title: t('admin-content.field.route'),
            sort: 'route',
            cell: ({ route }) => route || t('admin-content.overlay.everywhere'),
          },
          ...scheduleColumns,
        ]}
      />
    </>
  );
}

interface OverlayEditorProps {
  title: string;
  id?: number;
  state: FormState;
  severities: readonly string[];
  positions: readonly string[];
}

export function OverlayEditor(props: OverlayEditorProps): ReactElement {
  const { title, id, state, severities, positions } = props;
  const { t } = useLocale();
  const { field, hinted, options } = useContentFields();
  const path = `${OVERLAYS}/${id ?? 'new'}`;
  return (
    <>
      <PageHead title={title} back={OVERLAYS}>
        {id && <DeleteButton action={`${path}/delete`} />}
      </PageHead>
      <EditForm action={path} state={state}>
        <div className="split">
          <div className="stack">
            <Panel title={t('admin-content.panel.texts')} hint={t('admin-content.overlay.about')}>
              <InEachLanguage>
                {(language) => <TextAreaField {...field('text', language)} maxLength={300} />}
              </InEachLanguage>
            </Panel>
            <Panel title={t('admin-content.panel.place')}>
              <div className="fields">
                <TextField {...hinted('route')} />
                <TextField {...hinted('target')} />
              </div>
              <div className="fields">
                <SelectField
                  name="position"
                  label={t('admin-content.field.corner')}
                  options={options('corner', positions)}
                />
                <SelectField {...field('severity')} options={options('severity', severities)} />
              </div>
            </Panel>
          </div>
          <SchedulePanel>
            <TextField {...field('show_delay')} inputMode="decimal" />
            <TextField {...hinted('hide_delay')} inputMode="decimal" />
            <CheckboxField {...field('sequence')} />
          </SchedulePanel>
        </div>
      </EditForm>
    </>
  );
}
