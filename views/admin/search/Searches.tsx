import type { ReactElement } from 'react';
import { formatDate } from '../../../src/common/dates';
import type { FormState } from '../../../src/common/forms';
import type { ListQuery, Paged } from '../../../src/common/lists';
import type { SearchMiss, SuggestedMiss, SynonymGroup } from '../../../src/shop/search';
import { Button, LinkButton } from '../../../src/ui/Button';
import { PostForm } from '../../../src/ui/Form';
import { TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import {
  AdminList,
  PageHead,
  RecordForm,
  RecordLink,
  RecordList,
  type RecordListProps,
  type RecordProps,
} from '../core';

const PATH = '/admin/searches';

function TargetForm({ miss }: { miss: SuggestedMiss }): ReactElement {
  const { t, href } = useLocale();
  return (
    <PostForm action={href(`${PATH}/misses/${miss.id}`)} className="row one-line">
      <input
        name="target"
        required
        defaultValue={miss.suggestion}
        aria-label={`${t('admin-search.misses.target')}: ${miss.query}`}
      />
      <Button icon="check" label={t('admin-search.misses.resolve')} />
    </PostForm>
  );
}

export function MissList(props: { query: ListQuery; list: Paged<SuggestedMiss> }): ReactElement {
  const { t, href } = useLocale();
  const title = t('admin-search.misses.title');
  const controls = <Button size="small">{t('admin-search.misses.dismiss')}</Button>;
  return (
    <>
      <PageHead title={title}>
        <LinkButton icon="list" href={href(`${PATH}/synonyms`)}>
          {t('admin-search.synonyms.title')}
        </LinkButton>
      </PageHead>
      <p className="muted">{t('admin-search.misses.about')}</p>
      <AdminList
        {...props}
        path={PATH}
        caption={title}
        searchHint={t('admin-search.synonyms.search')}
        empty={{ icon: 'search', title: t('admin-search.misses.empty') }}
        bulk={{
          action: `${PATH}/dismiss`,
          idOf: (row) => row.id,
          nameOf: (row) => row.query,
          controls,
        }}
        columns={[
          {
            title: t('admin-search.misses.query'),
            sort: 'query',
            cell: (row) => (
              <span className="written">
                {row.query} <small className="muted">{t(`admin.language.${row.language}`)}</small>
              </span>
            ),
          },
          {
            title: t('admin-search.misses.times'),
            sort: 'times',
            isNumeric: true,
            cell: (row) => row.times,
          },
          {
            title: t('admin-promotions.date'),
            sort: 'date',
            cell: (row) => formatDate(row.last_at),
          },
          {
            title: t('admin-search.misses.target'),
            cell: (row) => <TargetForm miss={row} />,
          },
        ]}
      />
    </>
  );
}

/** Shown when a target from the list is refused. */
export function MissPage({ miss, state }: { miss: SearchMiss; state: FormState }): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm path={PATH} action={`${PATH}/misses/${miss.id}`} title={miss.query} state={state}>
      <div className="card">
        <TextField name="target" label={t('admin-search.misses.target')} />
      </div>
    </RecordForm>
  );
}

export function SynonymList(props: RecordListProps<SynonymGroup>): ReactElement {
  const { t } = useLocale();
  return (
    <RecordList
      {...props}
      icon="search"
      back={PATH}
      columns={[
        {
          title: t('admin-search.synonyms.terms'),
          sort: 'terms',
          cell: (row) => (
            <RecordLink path={props.path} id={row.id}>
              {row.terms.join(' = ')}
            </RecordLink>
          ),
        },
      ]}
    />
  );
}

export function SynonymForm(props: RecordProps): ReactElement {
  const { t } = useLocale();
  return (
    <RecordForm {...props}>
      <div className="card">
        <TextAreaField
          name="terms"
          rows={6}
          label={t('admin-search.synonyms.terms')}
          hint={t('admin-search.synonyms.about')}
        />
      </div>
    </RecordForm>
  );
}
