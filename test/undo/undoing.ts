import { describeRemarks } from '../../src/common/undo-phrases';
import { translator } from '../../src/platform/translations';
import { findLastChange } from '../../src/shop/journal';
import { beginUndo, finishUndo, previewUndo, readUndoResult } from '../../src/shop/undo';

/** Undoes a change, and holds the result against its preview. */
export async function undoChange(shop, id?: number) {
  const open = await shop.open();
  id ??= (await findLastChange(open)).id;
  const preview = await previewUndo(open, id);
  await beginUndo(open, id);
  await finishUndo(open, { id });
  const result = await readUndoResult(open, id);
  expect({ ...preview, examples: [] }).toEqual(result);
  const said = result.remarked.map(
    ({ label, outcome, remarks }) =>
      `${label} ${outcome}: ${describeRemarks(translator('en'), remarks)}`,
  );
  return { tally: result.tally, said };
}
