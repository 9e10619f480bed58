import { formatPostcode } from '../../common/addresses';
import type { Settings } from './definitions';

/** `949 01 Nitra` */
export function companyTown(settings: Settings): string {
  return `${formatPostcode(settings['company.zip'])} ${settings['company.town']}`.trim();
}
