import { ACCOUNT_PATHS } from '../../common/account';
import { type Profile, SEXES } from '../../shop/customers';
import type { Visit } from '../core/visit';
import type { ProfileJson } from './answers';

export function profileJson({ href }: Visit, profile: Profile): ProfileJson {
  const { email, phone, birthday } = profile;
  const avatar = profile.avatar && href(`${ACCOUNT_PATHS.avatar}/${profile.avatar}`);
  return {
    firstname: profile.first_name,
    lastname: profile.last_name,
    sex: SEXES.find((sex) => sex === profile.sex) ?? null,
    email,
    phone,
    birthday,
    avatar,
  };
}
