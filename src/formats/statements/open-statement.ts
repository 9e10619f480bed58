import { setImmediate as yieldTurn } from 'node:timers/promises';
import type { Currency } from '../../common/money';
import type { Source } from '../source';
import { openBankTable } from './bank-table';
import { openCamt } from './camt';
import { openFio } from './fio';
import { openGpc } from './gpc';
import type { StatementFile } from './statement';

/** A file that is read from memory would never let a shopper's request in between. */
function paced(source: Source): Source {
  return {
    ...source,
    async *text() {
      for await (const part of source.text()) {
        yield part;
        await yieldTurn();
      }
    },
  };
}

/** The reader of a bank statement, or nothing when the file is something else. */
export function openStatement(source: Source, currency?: Currency): StatementFile | undefined {
  return (
    openCamt(paced(source)) ??
    openFio(source) ??
    openGpc(paced(source), currency) ??
    openBankTable(paced(source), currency)
  );
}
