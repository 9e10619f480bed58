import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import { type Phrase, say } from '../../../src/common/phrases';
import { FEED_HOURS, type FeedOutline, SUPPLIER_FEEDS } from '../../../src/common/supplier-feeds';
import { Alert } from '../../../src/ui/Alert';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, DeleteButton, EditForm, PageHead, Panel } from '../core';
import { RuleFields } from './RuleFields';
import { useFeedTexts } from './wording';

interface FeedEditorProps {
  id?: number;
  title: string;
  state: FormState;
  outline?: FeedOutline | null;
  failure?: Phrase | null;
  isMapped?: boolean;
  hasPassword?: boolean;
  /** The file is being read for its elements. */
  isReading?: boolean;
}

function SourceFields({ id, hasPassword }: FeedEditorProps): ReactElement {
  const text = useFeedTexts();
  const hours = FEED_HOURS.map((value) => ({ value, label: text(`every.${value}`) }));
  return (
    <Panel title={text('source')} hint={id === undefined ? text('sourceHint') : undefined}>
      <div className="fields">
        <TextField name="name" label={text('name')} />
        <SelectField name="hours" label={text('hours')} options={hours} />
      </div>
      <TextField
        name="address"
        inputMode="url"
        label={text('address')}
        hint={text('addressHint')}
      />
      <div className="fields">
        <TextField
          name="username"
          label={text('username')}
          hint={text('usernameHint')}
          autoComplete="off"
        />
        <TextField
          name="password"
          type="password"
          label={text('password')}
          hint={hasPassword && text('passwordKept')}
          autoComplete="new-password"
        />
      </div>
    </Panel>
  );
}

export function FeedEditor(props: FeedEditorProps): ReactElement {
  const { id, title, state, outline, failure, isMapped, isReading } = props;
  const { t } = useLocale();
  const text = useFeedTexts();
  const action = `${SUPPLIER_FEEDS}/${id ?? 'new'}`;
  return (
    <div className="stack record">
      <PageHead title={title} back={isMapped ? `${action}/runs` : SUPPLIER_FEEDS}>
        {id !== undefined && !isMapped && !isReading && (
          <ActionButton action={`${action}/run`} icon="refresh-cw">
            {text('readAgain')}
          </ActionButton>
        )}
        {id !== undefined && <DeleteButton action={`${action}/delete`} />}
      </PageHead>
      {isReading && <Alert>{text('reading')}</Alert>}
      {!isReading && failure && <Alert tone="danger">{say(t, failure)}</Alert>}
      {!isReading && outline && !isMapped && <Alert>{text('mapNow')}</Alert>}
      {!isReading && (
        <EditForm action={action} state={state}>
          <SourceFields {...props} />
          {outline && <RuleFields outline={outline} />}
        </EditForm>
      )}
    </div>
  );
}
