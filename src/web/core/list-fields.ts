import type { FormValues } from '../../common/forms';
import { groupBy } from '../../common/lists';

const LIST_SUFFIX = /\[\d*]$/;

/** Clients spell a list as `tags`, `tags[]` or `tags[0]`, `tags[1]`. All become one field. */
export function joinListFields(fields: FormValues): FormValues {
  const byName = groupBy(Object.entries(fields), ([name]) => name.replace(LIST_SUFFIX, ''));
  return Object.fromEntries(
    [...byName].map(([name, entries]) => {
      const values = entries.map(([, value]) => value);
      return [name, values.length === 1 ? values[0] : values.flat()];
    }),
  );
}
