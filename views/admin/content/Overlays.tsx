import type { ReactElement } from 'react';
import { shorten } from '../../../src/common/text';
import type { Overlay } from '../../../src/shop/content';
import { DecimalField } from '../../../src/ui/DecimalField';
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  InEachLanguage,
  Panel,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
} from '../core';
import { useContentFields } from './parts';
import { SchedulePanel, useScheduleColumns } from './schedule';

export function OverlayList(props: RecordListProps<Overlay>): ReactElement {
  const { t, href } = useLocale();
  const scheduleColumns = useScheduleColumns(props.now);
  return (
    <RecordList
      {...props}
      icon="message-circle"
      columns={[
        {
          title: t('admin-content.field.text'),
          sort: 'text',
          cell: ({ id, text }) => <a href={href(`${props.path}/${id}`)}>{shorten(text, 80)}</a>,
        },
        {
          title: t('admin-content.field.route'),
          sort: 'route',
          cell: ({ route }) => route || t('admin-content.overlay.everywhere'),
        },
        ...scheduleColumns,
      ]}
    />
  );
}

interface OverlayChoices {
  severities: readonly string[];
  positions: readonly string[];
}

export function OverlayForm(props: RecordProps & OverlayChoices): ReactElement {
  const { severities, positions } = props;
  const { t } = useLocale();
  const { field, hinted, options } = useContentFields();
  return (
    <RecordForm {...props} isWide>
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
          <DecimalField {...field('show_delay')} />
          <DecimalField {...hinted('hide_delay')} />
          <CheckboxField {...field('sequence')} />
        </SchedulePanel>
      </div>
    </RecordForm>
  );
}
