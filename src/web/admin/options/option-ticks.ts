import { describeOption } from '../../../../views/admin/options/OptionPages';
import { listOptions } from '../../../shop/options';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';

/** For a product's form. Two options may have one name, so each says what it offers. */
export async function optionTicks({ shop, t }: Visit): Promise<Option[]> {
  return (await listOptions(shop)).map((option) => ({
    value: option.id,
    label: option.name,
    note: describeOption(t, option),
  }));
}
