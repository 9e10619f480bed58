import type { Branch } from '../../common/pickup';
import { readBranches, recogniseBranches } from '../../formats/branches';
import type { ImportKind } from './types';
import { type KnownBranch, listKnownBranches, saveBranches } from '../shipping';

/**
 * Carriers publish countries and lockers in separate files. A file that names most open branches
 * of such a part is its whole list, so the rest have closed; a smaller file only adds and corrects.
 */
function goneFrom(known: KnownBranch[], branches: Branch[]): string[] {
  const listed = new Set(branches.map((branch) => branch.code));
  const partOf = (branch: KnownBranch): string => `${branch.country} ${branch.isLocker}`;
  const open = known.filter((branch) => branch.active);
  return [...new Set(open.map(partOf))].flatMap((part) => {
    const codes = open.filter((branch) => partOf(branch) === part).map((branch) => branch.code);
    const missing = codes.filter((code) => !listed.has(code));
    return missing.length < codes.length / 2 ? missing : [];
  });
}

export const branchImport: ImportKind = (shop, source, { dryRun }) => {
  const format = recogniseBranches(source);
  if (!format) return undefined;
  const { company } = format;
  return {
    kind: 'branches',
    isFinal: true,
    format: format.name,
    async check(findings) {
      let isWhole = true;
      const branches = await readBranches(source, format, {
        refuse(fault) {
          isWhole = false;
          findings.refuse(fault);
        },
      });
      const gone = isWhole ? goneFrom(await listKnownBranches(shop, company), branches) : [];
      return {
        total: branches.length + gone.length,
        apply: () => saveBranches(shop, { company, branches, gone, dryRun }),
      };
    },
  };
};
