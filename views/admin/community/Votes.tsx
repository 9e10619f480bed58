import type { ReactElement } from 'react';
import type { ListedVote, Vote } from '../../../src/shop/community';
import { CheckboxField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { VoteChart } from '../../community/Votes';
import {
  InEachLanguage,
  RecordForm,
  RecordList,
  type RecordListProps,
  type RecordProps,
  translatedField,
  useActiveColumn,
  useNameColumn,
} from '../core';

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
                {...translatedField('name', t('admin-community.votes.question'), language)}
              />
              <TextAreaField
                {...translatedField('description', t('admin-community.text'), language)}
              />
              <TextAreaField
                {...translatedField('choices', t('admin-community.votes.choices'), language)}
                rows={5}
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
