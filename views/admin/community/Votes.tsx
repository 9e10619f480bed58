import type { ReactElement } from 'react';
import { inLanguage } from '../../../src/common/translated-fields';
import type { ListedVote, Vote } from '../../../src/shop/community';
import { CheckboxField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { VoteChart } from '../../community/Votes';
import { InEachLanguage } from '../core';
import {
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  useActiveColumn,
  useNameColumn,
} from '../promotions/records';

export function AdminVoteList(props: RecordListProps<ListedVote>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="vote"
      columns={[
        useNameColumn(props.path),
        { title: t('admin-community.votes.count'), isNumeric: true, cell: (row) => row.count },
        useActiveColumn(),
      ]}
    />
  );
}

export function VoteForm(props: RecordProps & { vote: Vote | undefined }): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props}>
      {props.vote && <VoteChart vote={props.vote} />}
      <div className="card stack">
        <InEachLanguage>
          {(language) => (
            <>
              <TextField
                name={inLanguage('name', language)}
                label={`${t('admin-community.votes.question')} (${language})`}
              />
              <TextAreaField
                name={inLanguage('description', language)}
                label={`${t('admin-community.text')} (${language})`}
              />
              <TextAreaField
                name={inLanguage('choices', language)}
                rows={5}
                label={`${t('admin-community.votes.choices')} (${language})`}
                hint={t('admin-community.votes.choicesHint')}
              />
            </>
          )}
        </InEachLanguage>
        <CheckboxField name="active" label={t('admin-community.votes.open')} />
      </div>
    </RecordForm>
  );
}
