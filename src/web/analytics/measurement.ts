import type { PageMeta } from '../../../views/layout/Head';
import type { Measurement } from '../../common/tags';
import type { ExtraSources } from '../core/security-headers';
import { KEPT_PAGE, type Visit } from '../core/visit';
import { recipientsOf, tagSources, tagsOf } from './tags';

const SECRET_PARAMETERS = ['reference', 'hash', 'token'];
/** `r` is an address to return to, which may be a tracker's. */
const SECRET_QUERY = [...SECRET_PARAMETERS, KEPT_PAGE, 'r', 'email'];

function hasSecretPath({ params }: Visit): boolean {
  return SECRET_PARAMETERS.some((name) => name in params);
}

/**
 * Only a page with a public address or an event is measured: never an account or a mailed link.
 * A tag reads the whole address by itself, so a secret in the query keeps it away too.
 */
export function measurementOf(visit: Visit, meta: PageMeta): Measurement | undefined {
  const { shop, viewer, request } = visit;
  const recipients = recipientsOf(shop.settings);
  if (!recipients) return undefined;
  const isPublic = meta.path !== undefined || meta.event !== undefined;
  const hasSecret = hasSecretPath(visit) || SECRET_QUERY.some((name) => name in request.query);
  if (!isPublic || hasSecret) return { recipients };
  return { recipients, tags: tagsOf(shop.settings, viewer.country) };
}

/** The next page may load a tag, which could read this page's secret from its referrer. */
export function needsBareReferrer(visit: Visit, measurement?: Measurement): boolean {
  return measurement !== undefined && hasSecretPath(visit);
}

export function measuredSources(
  { shop, viewer }: Visit,
  measurement?: Measurement,
): ExtraSources | undefined {
  if (!measurement?.tags?.length) return undefined;
  return tagSources(shop.settings, viewer.country, measurement.tags);
}
