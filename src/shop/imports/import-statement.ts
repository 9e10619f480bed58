import { groupBy } from '../../common/lists';
import { sum, toMajor } from '../../common/money';
import type { Findings } from '../../formats/faults';
import { type Movement, type Statement, openStatement } from '../../formats/statements';
import type { ImportCounts, ImportKind } from './types';
import type { Shop } from '../shop';
import { type Outcome, concernsShop, currenciesPaidTo, noteCoverage, takeMovements } from '../bank';

function reportSums(findings: Findings, movements: Movement[]): void {
  const totalOf = (amounts: number[]): string => toMajor(Math.abs(sum(amounts))).toFixed(2);
  for (const [currency, group] of groupBy(movements, (movement) => movement.currency)) {
    const credits = group.map(({ amount }) => amount).filter((amount) => amount > 0);
    const debits = group.map(({ amount }) => amount).filter((amount) => amount < 0);
    findings.warn('bank.sums', {
      currency,
      credits: credits.length,
      credited: totalOf(credits),
      debits: debits.length,
      debited: totalOf(debits),
    });
  }
}

function countOf(outcomes: Outcome[], outcome: Outcome): number {
  return outcomes.filter((each) => each === outcome).length;
}

function reportOutcomes(findings: Findings, outcomes: Outcome[]): void {
  for (const outcome of ['paired', 'by_hand', 'waiting', 'reversed', 'known'] as const) {
    const total = countOf(outcomes, outcome);
    if (total > 0) findings.warn(`bank.${outcome}`, { total });
  }
}

async function warnOfOtherAccounts(
  shop: Shop,
  findings: Findings,
  statements: Statement[],
): Promise<void> {
  for (const statement of statements.filter(({ account }) => account)) {
    if ((await currenciesPaidTo(shop, statement)).length > 0) continue;
    findings.warn('bank.otherAccount', { iban: statement.account });
  }
}

export const statementImport: ImportKind = (shop, source, options) => {
  const file = openStatement(source, options.currency);
  if (!file) return undefined;
  const { format } = file;
  return {
    kind: 'statement',
    format,
    isFinal: true,
    async check(findings) {
      let isComplete = true;
      const statements = await file.read({
        warn: (name, values) => findings.warn(name, values),
        refuse(fault) {
          isComplete = false;
          findings.refuse(fault);
        },
      });
      const movements = statements.flatMap((statement) => statement.movements);
      reportSums(findings, movements);
      await warnOfOtherAccounts(shop, findings, statements);

      async function* apply(): AsyncGenerator<Partial<ImportCounts>> {
        yield { unchanged: movements.filter((movement) => !concernsShop(movement)).length };
        const outcomes: Outcome[] = [];
        for await (const batch of takeMovements(shop, format, statements, options.dryRun)) {
          outcomes.push(...batch);
          const unchanged = countOf(batch, 'known');
          yield { created: batch.length - unchanged, unchanged };
        }
        reportOutcomes(findings, outcomes);
        // A skipped row may be the very payment that an order is waiting for.
        if (options.dryRun || !isComplete) return;
        for (const statement of statements) await noteCoverage(shop, statement);
      }
      // A statement without movements still shows that nothing came.
      return { total: movements.length || (isComplete ? statements.length : 0), apply };
    },
  };
};
