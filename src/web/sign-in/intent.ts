import type { FormValues } from '../../common/forms';
import { ownPath } from '../../common/paths';
import type { Intent } from '../../common/security';
import type { Visit } from '../core/visit';

const LONGEST_TARGET = 2000;

function wordOf(value: unknown): string | undefined {
  return typeof value === 'string' && /^[\w-]{1,64}$/.test(value) ? value : undefined;
}

/** Whatever is not a path of this site or a plain word is dropped. `type` may be either. */
function readIntent({ r, type, ref }: FormValues): Intent {
  const target = ownPath(r) ?? ownPath(type);
  const isUsable = target && target.length <= LONGEST_TARGET;
  return { r: isUsable ? target : undefined, type: wordOf(type), ref: wordOf(ref) };
}

export function intentOf(visit: Visit): Intent {
  return readIntent({ ...visit.query, ...visit.body });
}
