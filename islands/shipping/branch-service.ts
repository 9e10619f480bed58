import { localPath } from '../../src/common/markets';
import { withQuery } from '../../src/common/paths';
import {
  BRANCH_LIMIT,
  type BranchJson,
  MAP_COMPANY,
  type PickerSetup,
  takesParcel,
} from '../../src/common/pickup';
import { pageLanguage } from '../core/page';

const TIMEOUT_MS = 20_000;

async function ask<Answer>({ serviceUrl }: PickerSetup, path: string): Promise<Answer> {
  const url = serviceUrl ? `${serviceUrl}${path}` : localPath(pageLanguage(), path);
  const response = await fetch(url, { signal: AbortSignal.timeout?.(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.json()) as Answer;
}

export async function fetchBranches(
  setup: PickerSetup,
  search: string,
  bbox?: string,
): Promise<BranchJson[]> {
  const path = withQuery('/api/v1/branches.json', {
    active: 1,
    limit: BRANCH_LIMIT,
    search,
    country: setup.country,
    'company.id': MAP_COMPANY[setup.company],
    ...(!setup.serviceUrl && { bbox, weight: setup.weightGrams, brief: 1 }),
  });
  const branches = await ask<BranchJson[]>(setup, path);
  return branches.filter((branch) => takesParcel(branch, setup.weightGrams));
}

export function fetchBranch(setup: PickerSetup, id: BranchJson['id']): Promise<BranchJson> {
  return ask(setup, `/api/v1/branches/${encodeURIComponent(id)}.json`);
}
