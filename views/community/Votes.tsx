import type { ReactElement } from 'react';
import type { FormState } from '../../src/common/forms';
import type { Vote } from '../../src/shop/community';
import { Alert } from '../../src/ui/Alert';
import { FormButton, LinkButton } from '../../src/ui/Button';
import { EmptyState } from '../../src/ui/EmptyState';
import { Form } from '../../src/ui/Form';
import { ChoiceField, TextField } from '../../src/ui/fields';
import { useLocale } from '../../src/ui/locale';

const PAGE = 'container narrow page stack community';

export function VoteChart({ vote }: { vote: Vote }): ReactElement {
  const { t } = useLocale();
  return (
    <section id="vysledky" className="card stack">
      <h2>{t('community.vote.results')}</h2>
      {vote.choices.map(({ id, name, sum }) => {
        const share = Math.round((100 * sum) / Math.max(1, vote.count));
        return (
          <div key={id}>
            <p className="row between">
              {name} <strong>{`${share}\u00a0% (${sum})`}</strong>
            </p>
            <svg width="100%" height="12" aria-hidden="true">
              <rect width="100%" height="12" rx="6" fill="var(--line)" />
              <rect width={`${share}%`} height="12" rx="6" fill="var(--accent)" />
            </svg>
          </div>
        );
      })}
      <p className="muted">{t('community.vote.total', { total: vote.count })}</p>
    </section>
  );
}

function Choices({ vote }: { vote: Vote }): ReactElement {
  const options = vote.choices.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <ChoiceField name="choice" label={useLocale().t('community.vote.choice')} options={options} />
  );
}

export function VoteList({ votes }: { votes: Vote[] }): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className={PAGE}>
      <h1>{t('community.vote.title')}</h1>
      {votes.length === 0 && <EmptyState icon="vote" title={t('community.vote.empty')} />}
      {votes.map((vote) => (
        <article key={vote.id} className="card stack">
          <h2>{vote.name}</h2>
          {vote.description && <p>{vote.description}</p>}
          <div className="row between">
            <LinkButton look="primary" icon="vote" href={href(`/hlasovanie/${vote.id}`)}>
              {t('community.vote.send')}
            </LinkButton>
            <span className="muted">{t('community.vote.total', { total: vote.count })}</span>
          </div>
        </article>
      ))}
    </div>
  );
}

export function VotePage({
  vote,
  state,
  isSent,
}: {
  vote: Vote;
  state: FormState;
  isSent: boolean;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className={PAGE}>
      <h1>{vote.name}</h1>
      {vote.description && <p>{vote.description}</p>}
      {isSent && <Alert tone="success">{t('community.vote.message.success')}</Alert>}
      {vote.active ? (
        <Form className="card" action={href(`/hlasovanie/${vote.id}`)} state={state}>
          <input type="hidden" name="hash" value={vote.hash} />
          <fieldset className="stack" disabled={isSent}>
            <Choices vote={vote} />
            <TextField
              name="email"
              type="email"
              autoComplete="email"
              label={t('community.email')}
              hint={t('community.vote.emailHint')}
            />
            <FormButton look="primary" icon="vote">
              {t('community.vote.send')}
            </FormButton>
          </fieldset>
        </Form>
      ) : (
        <Alert>{t('community.vote.closed')}</Alert>
      )}
      <VoteChart vote={vote} />
    </div>
  );
}

export function BallotPage({
  vote,
  path,
  state,
}: {
  vote: Vote;
  path: string;
  state: FormState;
}): ReactElement {
  const { t, href } = useLocale();
  return (
    <div className={PAGE}>
      <h1>{t('community.vote.confirmTitle')}</h1>
      <Form className="card" action={href(path)} state={state}>
        <h2>{vote.name}</h2>
        <Choices vote={vote} />
        <FormButton look="primary" icon="check">
          {t('community.vote.confirm')}
        </FormButton>
      </Form>
    </div>
  );
}
