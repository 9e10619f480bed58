/** The list's inputs stand in its table, and belong to a form above it. */
import type { ReactElement } from 'react';
import { withDecimalMark } from '../../../src/common/decimals';
import type { FormState } from '../../../src/common/forms';
import { UNIT_SYMBOLS, isMeasure } from '../../../src/common/measures';
import {
  CELL_KINDS,
  type CellKind,
  cellName,
  hasCell,
  seenName,
} from '../../../src/common/product-cells';
import type { ListedProduct } from '../../../src/shop/catalog';
import { Button } from '../../../src/ui/Button';
import { Form, useFormScope } from '../../../src/ui/Form';
import { useLocale } from '../../../src/ui/locale';
import { KeptField } from '../core';

const CELLS_FORM = 'cells';

interface CellProps {
  kind: CellKind;
  product: ListedProduct;
}

function useCellLabel({ kind, product }: CellProps): string {
  return useLocale().t(`admin-products.cells.${kind}`, { name: product.name });
}

export function Cell({ state, ...cell }: CellProps & { state: FormState }): ReactElement {
  const { language } = useLocale();
  const name = cellName(cell.kind, cell.product.id);
  const id = `${CELLS_FORM}-${name}`;
  const error = state.fields[name];
  const { sold_by } = cell.product;
  const unit = cell.kind === 'stock' && isMeasure(sold_by) && UNIT_SYMBOLS[sold_by];
  const shown = (value: unknown): string =>
    typeof value === 'string' ? withDecimalMark(value, language) : '';
  return (
    <div className="field cell">
      <input
        id={id}
        form={CELLS_FORM}
        name={name}
        defaultValue={shown(state.values[name])}
        data-seen={shown(state.values[seenName(name)])}
        data-column={cell.kind}
        data-right={cell.kind === 'stock' ? 'stock:write' : undefined}
        placeholder="–"
        inputMode="decimal"
        autoComplete="off"
        aria-label={useCellLabel(cell)}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && `${id}-error`}
      />
      {unit && <span className="cell-unit">{unit}</span>}
      {error && (
        <small id={`${id}-error`} className="field-error">
          {error}
        </small>
      )}
    </div>
  );
}

function SeenField(cell: CellProps): ReactElement {
  const name = cellName(cell.kind, cell.product.id);
  useFormScope().labels.set(name, useCellLabel(cell));
  return <KeptField name={seenName(name)} />;
}

/** It shows nothing but the summary of refused cells. */
export function CellsForm(props: {
  action: string;
  products: ListedProduct[];
  state: FormState;
}): ReactElement {
  const { action, products, state } = props;
  return (
    <Form id={CELLS_FORM} action={action} state={state} hidden={!state.message}>
      <input type="hidden" name="rows" value={products.map(({ id }) => id).join()} />
      {products.flatMap((product) =>
        CELL_KINDS.filter((kind) => hasCell(kind, product)).map((kind) => (
          <SeenField key={cellName(kind, product.id)} kind={kind} product={product} />
        )),
      )}
    </Form>
  );
}

export function CellsBar(): ReactElement {
  const { t } = useLocale();
  return (
    <div className="row save-bar cells-bar" data-script="admin/products/cells">
      <Button form={CELLS_FORM} look="primary" icon="check">
        {t('admin-products.cells.save')}
      </Button>
      <small
        className="muted needs-js"
        role="status"
        data-changed={t('admin-products.cells.changed')}
      />
      <small className="muted needs-js cells-keys">{t('admin-products.cells.keys')}</small>
    </div>
  );
}
