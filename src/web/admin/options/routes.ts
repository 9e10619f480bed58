import { OptionForm, OptionList } from '../../../../views/admin/options/OptionPages';
import { deleteOption, loadOption, pageOptions, saveOption } from '../../../shop/options';
import { recordRoutes } from '../core';
import { OPTION_SCHEMA, optionDraftOf, optionValues } from './option-form';

const USUAL_LENGTH = 30;

export const adminOptionsRoutes = recordRoutes({
  texts: 'admin-options',
  namedBy: 'name_sk',
  path: '/admin/options',
  listView: OptionList,
  formView: OptionForm,
  schema: OPTION_SCHEMA,
  list: ({ shop }, query) => pageOptions(shop, query),
  blank: () => ({ kind: 'choice', position: 0, max_length: USUAL_LENGTH }),
  read: async (shop, id) => optionValues(await loadOption(shop, id)),
  save: ({ shop }, input, id) => saveOption(shop, { ...optionDraftOf(input), id }),
  remove: deleteOption,
});
