import { Command } from 'commander';
import { z } from 'zod';
import { parseFields, requiredText } from '../../common/fields';
import { LONGEST_TOKEN_NAME, TOKENS_PATH } from '../../common/integrations';
import { OperatorError } from '../../common/refusal';
import { SECTIONS, type SectionRight, parseRights } from '../../common/rights';
import { addToken } from '../../shop/integrations';
import { transact } from '../../shop/shop';
import { logStaffAction } from '../../shop/staff';
import { withShop } from '../platform';

function collectScope(word: string, scopes: SectionRight[] = []): SectionRight[] {
  const [scope] = word.includes(' ') ? [] : parseRights(word);
  if (scope) return [...scopes, scope];
  throw new OperatorError(
    `There is no scope "${word}". Write SECTION:read or SECTION:write, with one of ${SECTIONS.join(', ')}.`,
  );
}

const addCommand = new Command('add')
  .description('make a token for the API, and print it; it is not shown again')
  .argument('<name>', "who will use it, as the staff's log is to name it")
  .requiredOption(
    '--scope <scopes...>',
    `SECTION:read or SECTION:write, with one of ${SECTIONS.join(', ')}; may be repeated`,
    collectScope,
  )
  .action(async (given: string, { scope: scopes }: { scope: SectionRight[] }) => {
    const { name } = parseFields(z.object({ name: requiredText(LONGEST_TOKEN_NAME) }), {
      name: given,
    });
    const { secret } = await withShop((shop) =>
      transact(shop, async (shop) => {
        const token = await addToken(shop, { name, scopes });
        await logStaffAction(shop, null, {
          action: 'admin-integrations.log.tokenAdded',
          subject: name,
          detail: token.scopes.join(' '),
          path: TOKENS_PATH,
        });
        return token;
      }),
    );
    console.log(secret);
  });

export const tokenCommand = new Command('token')
  .description('manage the tokens of the API')
  .addCommand(addCommand);
