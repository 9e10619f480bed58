import { z } from 'zod';
import { checkbox, integer, optional } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import type { Decision, Move, PlannedFile } from '../../../shop/moves';

export const ROUND = z.object({ round: integer(0, 1_000_000) });

/** A file's own fields end in its id, such as `language_7`. */
export const DECISION = ROUND.extend({
  intent: z.enum(['preview', 'run'], 'fields.choice'),
  no_images: checkbox(),
}).catchall(z.unknown());

const ANSWERS = z.object({
  remove: checkbox(),
  language: optional(z.enum(LANGUAGES, 'fields.choice')),
  currency: optional(z.enum(['EUR', 'CZK'], 'fields.choice')),
  net: optional(z.enum(['gross', 'net'], 'fields.choice')),
  vat: optional(integer(0, 99)),
});

export function decisionOf(input: z.output<typeof DECISION>): Decision {
  return {
    round: input.round,
    isRun: input.intent === 'run',
    fetchesPictures: !input.no_images,
    choicesFor(id) {
      const posted = Object.keys(ANSWERS.shape).map((name) => [name, input[`${name}_${id}`]]);
      const { data, error } = ANSWERS.safeParse(Object.fromEntries(posted));
      if (!data) {
        const faults = error.issues.map(({ path }): [string, string] => [
          `${String(path[0])}_${id}`,
          path[0] === 'vat' ? 'admin-moves.vatFault' : 'fields.choice',
        ]);
        throw invalidFields(Object.fromEntries(faults));
      }
      const { remove, language, currency, net, vat } = data;
      return remove ? 'removed' : { language, currency, net: net && net === 'net', vat };
    },
  };
}

export function valuesOf(move: Move | undefined, files: PlannedFile[]): FormValues {
  const answers = files.flatMap(({ id, choices: { language, currency, net, vat } }) =>
    Object.entries({ language, currency, vat, net: net === false ? 'gross' : net && 'net' }).map(
      ([name, value]): [string, unknown] => [`${name}_${id}`, value],
    ),
  );
  return { no_images: move?.fetches_pictures === false, ...Object.fromEntries(answers) };
}
