/** The grid of a product's variants, and the generator that fills it. */
import { z } from 'zod';
import { CombinationsPage } from '../../../../views/admin/products/CombinationsPage';
import { VariantGridPage } from '../../../../views/admin/products/VariantGridPage';
import {
  id,
  listOf,
  longText,
  optional,
  optionalText,
  parseId,
  quantity,
} from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { indexBy, isPresent, unique } from '../../../common/lists';
import { conflict, forbidden, found, invalidFields, notFound } from '../../../common/refusal';
import { withQuery } from '../../../common/urls';
import { MOST_VARIANTS } from '../../../common/variants';
import {
  type NamedProduct,
  countVariants,
  listAttributeChoices,
  listGridVariants,
  listNamedProducts,
  lockGridVariants,
  pricesByName,
  readEditableProduct,
  readStockLevel,
} from '../../../shop/catalog';
import {
  type VariantPlan,
  editVariants,
  generateVariants,
  readVariantValueIds,
} from '../../../shop/products';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import { ADMIN, SAVED, adminForm, adminPage, amountText, comparable, may } from '../core';
import { readNamedValues } from './product-lines';
import {
  GRID_ROWS,
  clashingColumns,
  describeEdits,
  editedColumns,
  gridValues,
  mergeGrid,
  parseEdits,
  readPostedRows,
} from './variant-cells';

const GRID = '/admin/products/:id/variants';
const GENERATOR = '/admin/products/:id/combinations';
const MOST_VALUES = 1000;
const MOST_TYPED_VALUES = 200;

type Parent = NamedProduct & { price: string };

function pathOf(route: string, parent: Parent): string {
  return route.replace(':id', String(parent.id));
}

async function requireParent(visit: Visit): Promise<Parent> {
  const { row, prices } = await readEditableProduct(visit.shop, idParam(visit));
  if (row.type !== 'single') throw notFound();
  const [named] = await listNamedProducts(visit.shop, 'id', [row.id]);
  return { ...found(named), price: amountText(pricesByName(prices).price) };
}

async function showGrid(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop, query } = visit;
  const parent = await requireParent(visit);
  const asked = refused?.values ?? query;
  const search = comparable(asked.q);
  const page = parseId(comparable(asked.page)) || 1;
  const slice = { offset: (page - 1) * GRID_ROWS, limit: GRID_ROWS };
  const { items, total } = await listGridVariants(shop, parent.id, search, slice);
  if (!refused && items.length === 0 && page > 1)
    return redirect(visit.href(withQuery(pathOf(GRID, parent), { q: search })));
  // A refused grid keeps its rows, wherever they belong by now.
  const postedIds = refused && readPostedRows(refused.values).map((row) => row.id);
  const variants = postedIds ? await lockGridVariants(shop, parent.id, postedIds) : items;
  const state = refused
    ? mergeGrid(visit, refused, variants)
    : blankForm({ ...gridValues(variants), q: search, page });
  const title = visit.t('admin-products.variants.title', { name: parent.name });
  const pageCount = Math.ceil(total / GRID_ROWS);
  const props = { title, parent, variants, total, page, pageCount, state };
  return adminPage(visit, VariantGridPage, props, title);
}

async function saveGrid(visit: Visit): Promise<{ parent: Parent; detail: string }> {
  const { shop } = visit;
  const parent = await requireParent(visit);
  const rows = readPostedRows(visit.body).filter((row) => editedColumns(row).length > 0);
  if (rows.length === 0) return { parent, detail: '' };
  const setsStock = rows.some((row) => editedColumns(row).includes('stock'));
  if (setsStock && !may(visit, 'stock:write')) throw forbidden();
  const edits = parseEdits(rows);
  const ids = rows.map((row) => row.id);
  const stored = indexBy(await lockGridVariants(shop, parent.id, ids), (variant) => variant.id);
  const gone = rows.filter((row) => !stored.has(row.id)).map((row) => row.seen.code);
  if (gone.length > 0) {
    const values = { codes: gone.join(', ') };
    throw conflict('stale', { key: 'admin-products.variants.gone', values });
  }
  if (rows.some((row) => clashingColumns(row, found(stored.get(row.id))).length > 0))
    throw conflict('stale', 'admin-products.variants.stale');
  await editVariants(shop, parent.id, edits);
  return { parent, detail: describeEdits(rows) };
}

async function showGenerator(visit: Visit, refused?: FormState): Promise<Reply> {
  const { shop } = visit;
  const parent = await requireParent(visit);
  const used = unique((await readVariantValueIds(shop, parent.id)).flat());
  const ticked = comparable(refused?.values.value_ids).split(',').map(parseId).filter(isPresent);
  const [sibling] = (await listGridVariants(shop, parent.id, '', { offset: 0, limit: 1 })).items;
  const isTracked = (sibling ? sibling.stock : await readStockLevel(shop, parent.id)) !== null;
  const title = visit.t('admin-products.variants.generateFor', { name: parent.name });
  const props = {
    title,
    parentId: parent.id,
    count: await countVariants(shop, parent.id),
    limit: MOST_VARIANTS,
    attributes: await listAttributeChoices(shop, [...used, ...ticked]),
    state: refused ?? blankForm({ value_ids: used, stock: isTracked ? 0 : '' }),
  };
  return adminPage(visit, CombinationsPage, props, title);
}

/** `Veľkosť: S, M, L`. A comma between digits belongs to a number. */
function readValueLists(text: string): VariantPlan['namedValues'] {
  const lines = text.split('\n').flatMap((line) => {
    const [, attribute, list] = /^([^:]+):(.+)$/.exec(line) ?? [];
    const values = list?.split(/,(?!\d)|(?<!\d),/).filter((value) => value.trim()) ?? [];
    return values.length > 0 ? values.map((value) => `${attribute}:${value}`) : line;
  });
  if (lines.length > MOST_TYPED_VALUES) {
    const values = { limit: MOST_TYPED_VALUES };
    throw invalidFields({ named_values: { key: 'fields.tooMany', values } });
  }
  return readNamedValues(lines.join('\n'));
}

export const variantRoutes: Route[] = [
  get(GRID, ADMIN, (visit) => showGrid(visit)),
  ...adminForm({
    path: GRID,
    // The cells are read apart, since only the edited ones are checked.
    schema: z.object({ q: optionalText(), page: optional(id()), go: optionalText() }),
    act: saveGrid,
    log: ({ parent, detail }) =>
      detail
        ? {
            action: 'admin-products.log.variantsSaved',
            subject: parent.name,
            detail,
            path: pathOf(GRID, parent),
          }
        : undefined,
    done(visit, { parent, detail }, { q, page, go }) {
      const grid = withQuery(pathOf(GRID, parent), { q, page: parseId(go) ?? page });
      const next = go === 'generate' ? pathOf(GENERATOR, parent) : grid;
      return redirect(visit.href(next), detail || !go ? SAVED : undefined);
    },
    refused: showGrid,
  }),
  get(GENERATOR, ADMIN, (visit) => showGenerator(visit)),
  ...adminForm({
    path: GENERATOR,
    runs: 'in-steps',
    schema: z.object({
      value_ids: listOf(id(), MOST_VALUES),
      named_values: longText(20_000),
      stock: optional(quantity(0, 1_000_000)),
    }),
    async act(visit, input) {
      const parent = await requireParent(visit);
      const count = await generateVariants(visit.shop, parent.id, {
        valueIds: input.value_ids,
        namedValues: readValueLists(input.named_values),
        stock: input.stock ?? null,
      });
      return { parent, count };
    },
    log: ({ parent, count }) =>
      count > 0
        ? {
            action: 'admin-products.log.variantsGenerated',
            subject: parent.name,
            detail: `+${count}`,
            path: pathOf(GRID, parent),
          }
        : undefined,
    done: (visit, { parent, count }) =>
      redirect(visit.href(pathOf(GRID, parent)), {
        phrase:
          count > 0
            ? { key: 'admin-products.variants.generated', values: { count } }
            : 'admin-products.variants.nothingNew',
      }),
    refused: showGenerator,
  }),
];
