import { ACCOUNT_PATHS } from '../../common/account';
import type { Profile } from '../../shop/customers';
import type { Visit } from '../core/visit';

export interface ProfileJson {
  firstname: string;
  lastname: string;
  sex: number | null;
  email: string;
  phone: string;
  birthday: string | null;
  avatar: string | null;
}

export function profileJson({ href }: Visit, profile: Profile): ProfileJson {
  const { sex, email, phone, birthday } = profile;
  const avatar = profile.avatar && href(`${ACCOUNT_PATHS.avatar}/${profile.avatar}`);
  return {
    firstname: profile.first_name,
    lastname: profile.last_name,
    sex,
    email,
    phone,
    birthday,
    avatar,
  };
}
