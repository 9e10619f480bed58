import type { CSSProperties, ReactElement } from 'react';
import { DESIGNS, STYLES, type Style } from '../../../src/common/looks';
import { useField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';

/** A header over three products, in the look's own colours and shapes. */
function Sketch({ style }: { style: Style }): ReactElement {
  const { accent, band, paper } = DESIGNS[style];
  const colors = { '--mark': accent, '--band': band, '--paper': paper } as CSSProperties;
  return (
    <span className="look-sketch" data-style={style} style={colors}>
      <b />
      <i />
      <i />
      <i />
    </span>
  );
}

export function StyleChoice(): ReactElement {
  const { t } = useLocale();
  const label = t('admin-look.style.label');
  const { value, control, notes } = useField({ name: 'look.style', label });
  return (
    <fieldset id={control.id} className="field look-styles">
      <legend className="visually-hidden">{label}</legend>
      {STYLES.map((style) => (
        <label key={style} className="choice">
          <input type="radio" name={control.name} value={style} defaultChecked={style === value} />
          <span>
            <strong>{t(`admin-look.style.${style}.name`)}</strong>
            <small className="muted">{t(`admin-look.style.${style}.note`)}</small>
          </span>
          <Sketch style={style} />
        </label>
      ))}
      {notes}
    </fieldset>
  );
}
