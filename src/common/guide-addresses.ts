import { withQuery } from './paths';

/** What narrows a list of guides, as its address and its forms carry it. */
export interface GuideChoice {
  search: string;
  /** Each is `attribute:value`. */
  ticked: string[];
}

export const GUIDE_FIELDS = { search: 'hladat', ticked: 'filter', page: 'strana' } as const;

export const LONGEST_GUIDE_SEARCH = 200;

export function guideListPath(path: string, { search, ticked }: GuideChoice, page = 1): string {
  return withQuery(path, {
    [GUIDE_FIELDS.search]: search,
    [GUIDE_FIELDS.ticked]: ticked.join(';'),
    [GUIDE_FIELDS.page]: page > 1 ? page : undefined,
  });
}

/** The keys of values by the key of their attribute. */
export function groupTicked(ticked: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const pair of ticked) {
    const [attribute = '', value = ''] = pair.split(':');
    groups.set(attribute, [...(groups.get(attribute) ?? []), value]);
  }
  return groups;
}

export function attachmentPath(id: number): string {
  return `/api/attachment/${id}/download`;
}
