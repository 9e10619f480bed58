import { z } from 'zod';
import { AdminVoteList, VoteForm } from '../../../../views/admin/community/Votes';
import { checkbox, longText, optionalText, requiredText } from '../../../common/fields';
import { DEFAULT_LANGUAGE } from '../../../common/markets';
import {
  textsByLanguage,
  translatedShape,
  translatedValues,
} from '../../../common/translated-fields';
import {
  type VoteText,
  deleteVote,
  findVote,
  loadVoteDraft,
  pageVotes,
  saveVote,
} from '../../../shop/community';
import { recordRoutes } from '../core';

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

const VOTE = z.object({
  ...translatedShape((language) => ({
    name: language === DEFAULT_LANGUAGE ? requiredText() : optionalText(),
    description: longText(),
    choices: longText().transform(linesOf),
  })),
  active: checkbox(),
});

export const adminVoteRoutes = recordRoutes({
  texts: 'admin-community.votes',
  namedBy: 'name_sk',
  path: '/admin/votes',
  listView: AdminVoteList,
  formView: VoteForm,
  schema: VOTE,
  list: ({ shop }, query) => pageVotes(shop, query),
  blank: () => ({ active: true }),
  async read(shop, id) {
    const { active, texts } = await loadVoteDraft(shop, id);
    const typed = Object.entries(texts).map(
      ([language, text]) => [language, { ...text, choices: text?.choices.join('\n') }] as const,
    );
    return { active, ...translatedValues(Object.fromEntries(typed)) };
  },
  extras: async ({ shop, language }, id = 0) => ({ vote: await findVote(shop, language, { id }) }),
  save: ({ shop }, input, id) =>
    saveVote(shop, { id, active: input.active, texts: textsByLanguage<VoteText>(input, 'name') }),
  remove: deleteVote,
});
