import { z } from 'zod';
import { LookPage } from '../../../../views/admin/look/LookPage';
import type { PreviewPage } from '../../../../views/admin/look/LookPreview';
import { type FormState, blankForm } from '../../../common/forms';
import { LOOK_PATHS } from '../../../common/looks';
import { PATHS } from '../../../common/paths';
import { loadCategoryTree } from '../../../shop/catalog';
import {
  discardDraft,
  publishLook,
  readDraft,
  sampleProductId,
  saveDraft,
  unpublishedKeys,
} from '../../../shop/look';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { sheetReply } from '../../look/routes';
import { sheetOf } from '../../look/sheet';
import { ADMIN, adminForm, adminPage, isAdmin, pictureUpload } from '../core';
import { lookSchema, lookValues, postedLook } from './look-form';

async function previewPages({ shop, language }: Visit): Promise<PreviewPage[]> {
  const { roots } = await loadCategoryTree(shop, language);
  const productId = await sampleProductId(shop);
  const paths = {
    home: '/',
    category: roots.find((root) => root.isInMenu && root.type === 'product')?.path,
    product: productId && `/p/${productId}`,
    cart: PATHS.cart,
    account: PATHS.account,
  };
  return Object.entries(paths).flatMap(([name, path]) => (path ? { name, path } : []));
}

async function lookPage(visit: Visit, refused?: FormState): Promise<Reply> {
  const draft = await readDraft(visit.shop);
  const props = {
    state: refused ?? blankForm(lookValues(draft)),
    logo: draft['shop.logo'],
    favicon: draft['look.favicon'],
    hasDraft: unpublishedKeys(visit.shop, draft).length > 0,
    mayWriteCss: isAdmin(visit),
    pages: await previewPages(visit),
  };
  return adminPage(visit, LookPage, props, visit.t('admin-settings.label.topic.look'));
}

const editor = {
  schema: lookSchema,
  upload: pictureUpload({ logo: 1, favicon: 1 }),
  refused: (visit: Visit, state: FormState) => lookPage(visit, state),
};

export const adminLookRoutes: Route[] = [
  get(LOOK_PATHS.editor, ADMIN, (visit) => lookPage(visit)),

  get(LOOK_PATHS.draftSheet, ADMIN, async ({ shop }) =>
    sheetReply(await sheetOf(await readDraft(shop)), 'no-store'),
  ),

  ...adminForm({
    ...editor,
    path: LOOK_PATHS.editor,
    act: async (visit, input) => publishLook(visit.shop, await postedLook(visit, input)),
    log: (keys) =>
      keys.length > 0
        ? { action: 'admin-settings.log.saved', detail: keys.join('\n'), path: LOOK_PATHS.editor }
        : undefined,
    done: (visit) => redirect(visit.href(LOOK_PATHS.editor), { phrase: 'admin-look.published' }),
  }),

  ...adminForm({
    ...editor,
    path: LOOK_PATHS.draft,
    runs: 'every-time',
    act: async (visit, input) => saveDraft(visit.shop, await postedLook(visit, input)),
    log: () => undefined,
    done: (visit) => redirect(visit.href(LOOK_PATHS.editor)),
  }),

  ...adminForm({
    path: LOOK_PATHS.discard,
    runs: 'every-time',
    schema: z.object({}),
    act: (visit) => discardDraft(visit.shop),
    log: () => undefined,
    done: (visit) => redirect(visit.href(LOOK_PATHS.editor), { phrase: 'admin-look.discarded' }),
  }),
];
