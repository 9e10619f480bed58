import { z } from 'zod';
import { BallotPage, VoteList, VotePage } from '../../../views/community/Votes';
import { email, id, parseId, requiredText } from '../../common/fields';
import { type FormState, blankForm } from '../../common/forms';
import { found } from '../../common/refusal';
import {
  type Vote,
  castBallot,
  confirmBallot,
  findVote,
  listActiveVotes,
  loadBallot,
} from '../../shop/community';
import { form } from '../core/form';
import { type Reply, json, redirect } from '../core/reply';
import { PUBLIC, type Route, get } from '../core/route';
import { type Visit, idParam } from '../core/visit';
import { page } from '../layout/page';
import { tokenParam } from './member-routes';

const PATH = '/hlasovanie';
const CONFIRMATION = `${PATH}/potvrdenie/:token`;

async function loadVote(visit: Visit): Promise<Vote> {
  return found(await findVote(visit.shop, visit.language, { id: idParam(visit) }));
}

async function showVote(visit: Visit, refused?: FormState): Promise<Reply> {
  const vote = await loadVote(visit);
  const state = refused ?? blankForm({ email: visit.account?.email });
  const props = { vote, state, isSent: visit.query.odoslane === '1' };
  return page(visit, VotePage, props, { title: vote.name, path: `${PATH}/${vote.id}` });
}

async function showBallot(visit: Visit): Promise<Reply> {
  const { ballot, vote } = await loadBallot(visit.shop, visit.language, tokenParam(visit));
  if (ballot.is_confirmed || !vote.active) return redirect(visit.href(`${PATH}/${vote.id}`));
  const props = { vote, path: visit.path, state: blankForm({ choice: ballot.choice }) };
  return page(visit, BallotPage, props, {
    title: visit.t('community.vote.confirmTitle'),
    noIndex: true,
  });
}

export const voteRoutes: Route[] = [
  get(PATH, PUBLIC, async (visit) => {
    const votes = await listActiveVotes(visit.shop, visit.language);
    return page(visit, VoteList, { votes }, { title: visit.t('community.vote.title'), path: PATH });
  }),
  get(`${PATH}/:id`, PUBLIC, (visit) => showVote(visit)),
  get('/api/vote/:id', PUBLIC, async (visit) => {
    const { active, ...vote } = await loadVote(visit);
    return json({ ...vote, group: vote.id, sum: vote.count, is_active: active });
  }),
  ...form({
    ...PUBLIC,
    limit: { times: 20, seconds: 3600 },
    schema: z.object({ hash: requiredText(), email: email(), choice: id() }),
    act: ({ shop, language }, ballot) => castBallot(shop, language, ballot),
    page: {
      path: `${PATH}/:id`,
      done: (visit, voteId) => redirect(visit.href(`${PATH}/${voteId}?odoslane=1`)),
      refused: (visit, state) => showVote(visit, state),
    },
    call: {
      path: '/api/vote/send',
      done: ({ t }) => json({ success: true, message: t('community.vote.message.success') }),
    },
  }),
  ...form({
    ...PUBLIC,
    runs: 'every-time',
    schema: z.object({ group: requiredText() }),
    async act({ shop, language }, { group }) {
      const voteId = parseId(group);
      const key = voteId === undefined ? { hash: group } : { id: voteId };
      return found(await findVote(shop, language, key)).choices;
    },
    call: { path: '/api/vote/chart' },
  }),
  get(CONFIRMATION, PUBLIC, (visit) => showBallot(visit)),
  ...form({
    ...PUBLIC,
    schema: z.object({ choice: id() }),
    act: (visit, { choice }) => confirmBallot(visit.shop, tokenParam(visit), choice),
    page: {
      path: CONFIRMATION,
      done: (visit, voteId) =>
        redirect(visit.href(`${PATH}/${voteId}#vysledky`), { phrase: 'community.vote.counted' }),
    },
  }),
];
