import { z } from 'zod';
import { ACCOUNT_PATHS, LARGEST_AVATAR } from '../../common/account';
import { phone } from '../../common/address-fields';
import { dayOf } from '../../common/dates';
import { day, integer, optional, optionalText } from '../../common/fields';
import { Refusal, found, notFound } from '../../common/refusal';
import {
  type ProfileFields,
  SEXES,
  deleteAvatar,
  loadProfile,
  readAvatar,
  saveAvatar,
  saveProfile,
} from '../../shop/customers';
import { form } from '../core/form';
import { type Reply, content, json, redirect } from '../core/reply';
import { type CallReply, type Route, SIGNED_IN, del, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { detailsPage } from './details-page';
import { profileJson } from './profile-json';

const PROFILE_CALL = '/api/consumer/profile';
const AVATAR_CALL = '/api/consumer/avatar';
const EARLIEST_BIRTHDAY = '1900-01-01';

async function profileReply(visit: Visit): Promise<CallReply<'GET /api/consumer/profile'>> {
  const profile = await loadProfile(visit.shop, accountOf(visit).id);
  return json({ success: true, ...profileJson(visit, profile) });
}

function backToDetails(visit: Visit, phrase: string): Reply {
  return redirect(visit.href(ACCOUNT_PATHS.details), { phrase });
}

/** A field that is left out stays as it was. The address signs in, so it cannot be changed. */
function profileSchema({ shop, viewer, body }: Visit): z.ZodType<Partial<ProfileFields>> {
  const isPast = (date: string): boolean =>
    date >= EARLIEST_BIRTHDAY && date <= dayOf(shop.clock.now());
  const isSex = (value: number): boolean => SEXES.some((sex) => sex === value);
  const fields = z.object({
    firstname: optionalText(60),
    lastname: optionalText(60),
    sex: optional(integer(0, 3).refine(isSex, 'fields.choice')),
    phone: optional(phone(viewer.country)),
    birthday: optional(day().refine(isPast, 'fields.date')),
  });
  return fields.transform((input) => ({
    ...('firstname' in body && { first_name: input.firstname }),
    ...('lastname' in body && { last_name: input.lastname }),
    ...('sex' in body && { sex: input.sex ?? null }),
    ...('phone' in body && { phone: input.phone ?? '' }),
    ...('birthday' in body && { birthday: input.birthday ?? null }),
  }));
}

const profileForm = form({
  access: 'account',
  schema: profileSchema,
  act: (visit, fields) => saveProfile(visit.shop, accountOf(visit).id, fields),
  page: {
    path: ACCOUNT_PATHS.details,
    done: (visit) => backToDetails(visit, 'customers.profile.saved'),
    refused: (visit, state) =>
      detailsPage(visit, { ...state, message: visit.t('customers.profile.failed') }),
  },
  call: { path: PROFILE_CALL, done: profileReply },
});

const avatarForm = form({
  access: 'account',
  limit: { times: 20, seconds: 60 },
  upload: {
    fields: { avatar: 1 },
    maxBytes: LARGEST_AVATAR,
    tooLarge: 'customers.avatar.tooLarge',
  },
  schema: z.object({}),
  async act(visit) {
    const [file] = visit.files;
    const missing = 'customers.avatar.missing';
    if (!file) throw new Refusal(422, 'invalid', missing, { avatar: missing });
    await saveAvatar(visit.shop, accountOf(visit).id, file.content);
  },
  page: {
    path: ACCOUNT_PATHS.avatar,
    done: (visit) => backToDetails(visit, 'customers.avatar.saved'),
  },
  call: { path: AVATAR_CALL, done: profileReply },
});

export const profileRoutes: Route[] = [
  get(ACCOUNT_PATHS.details, SIGNED_IN, (visit) => detailsPage(visit)),
  get(PROFILE_CALL, SIGNED_IN, profileReply),
  ...profileForm,
  ...avatarForm,
  get(`${ACCOUNT_PATHS.avatar}/:file`, SIGNED_IN, async (visit) => {
    const { id } = accountOf(visit);
    if ((await loadProfile(visit.shop, id)).avatar !== visit.params.file) throw notFound();
    return content('image/webp', found(await readAvatar(visit.shop, id)));
  }),
  del(AVATAR_CALL, SIGNED_IN, async (visit) => {
    await deleteAvatar(visit.shop, accountOf(visit).id);
    return profileReply(visit);
  }),
  ...form({
    ...SIGNED_IN,
    schema: z.object({}),
    act: (visit) => deleteAvatar(visit.shop, accountOf(visit).id),
    page: {
      path: `${ACCOUNT_PATHS.avatar}/odstranit`,
      done: (visit) => backToDetails(visit, 'customers.avatar.deleted'),
    },
  }),
];
