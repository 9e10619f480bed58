import { type Language, marketOf } from '../../common/markets';
import type { Role } from '../../common/roles';
import type { Viewer } from './types';

export function viewerOf(
  language: Language,
  roles: readonly Role[] = [],
  group?: string | null,
): Viewer {
  const tier = roles.includes('ROLE_WHOLESALE') ? 'wholesale' : 'retail';
  return { language, ...marketOf(language), tier, group };
}
