import { toMajor } from '../../common/money';
import type { ProductOption } from '../../common/options';
import type { ProductOptionJson } from './answers';

export function productOptionJson(option: ProductOption): ProductOptionJson {
  return {
    id: option.id,
    name: option.name,
    required: option.isRequired,
    max_length: option.maxLength,
    surcharge: toMajor(option.surcharge),
    choices: option.choices.map(({ id, name, surcharge }) => ({
      id,
      name,
      surcharge: toMajor(surcharge),
    })),
  };
}
