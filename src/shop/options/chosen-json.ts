import { toMajor } from '../../common/money';
import type { ChosenOption } from '../../common/options';
import type { ChosenOptionJson } from '../../web/options/answers';

export function chosenOptionJson(option: ChosenOption): ChosenOptionJson {
  const { id, name, choiceId, value, surcharge } = option;
  return { id, name, choice: choiceId, value, surcharge: toMajor(surcharge) };
}
