import { z } from 'zod';
import { AttachmentEditor, AttachmentsPage } from '../../../../views/admin/content/Attachments';
import { optionalText } from '../../../common/fields';
import { type FormState, blankForm } from '../../../common/forms';
import { found, invalidFields } from '../../../common/refusal';
import { readContent } from '../../../platform/content';
import {
  ATTACHMENT_EXTENSIONS,
  type Attachment,
  LARGEST_ATTACHMENT,
  checkAttachmentFile,
  deleteAttachment,
  listAdminAttachments,
  listAttachmentUses,
  loadAttachments,
  readAttachmentFile,
  saveAttachment,
} from '../../../shop/guides';
import type { Shop } from '../../../shop/shop';
import { type Reply, download, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, idParam } from '../../core/visit';
import {
  ADMIN,
  SAVED,
  adminForm,
  adminPage,
  changedPicture,
  deleteRoutes,
  editedId,
  listQueryOf,
} from '../core';

const ATTACHMENTS = '/admin/attachments';

async function loadAttachment(shop: Shop, id: number): Promise<Attachment> {
  return found((await loadAttachments(shop, [id]))[0]);
}

async function showEditor(visit: Visit, refused?: FormState): Promise<Reply> {
  const id = editedId(visit);
  const attachment = id === undefined ? undefined : await loadAttachment(visit.shop, id);
  const title = attachment?.name ?? visit.t('admin-content.attachment.new');
  const props = {
    title,
    attachment,
    uses: attachment && (await listAttachmentUses(visit.shop, attachment.id)),
    state: refused ?? blankForm({ name: attachment?.name }),
    extensions: ATTACHMENT_EXTENSIONS,
  };
  return adminPage(visit, AttachmentEditor, props, title);
}

export const attachmentRoutes: Route[] = [
  get(ATTACHMENTS, ADMIN, async (visit) => {
    const query = listQueryOf(visit);
    const list = await listAdminAttachments(visit.shop, query);
    return adminPage(visit, AttachmentsPage, { query, list }, visit.t('admin.nav.attachments'));
  }),
  get(`${ATTACHMENTS}/:id`, ADMIN, (visit) => showEditor(visit)),
  get(`${ATTACHMENTS}/:id/download`, ADMIN, async (visit) => {
    const { name, type, content } = await readAttachmentFile(visit.shop, idParam(visit));
    return download({ name, type, body: content });
  }),
  ...adminForm({
    path: `${ATTACHMENTS}/:id`,
    upload: {
      fields: { file: 1, picture: 1 },
      maxBytes: LARGEST_ATTACHMENT,
      tooLarge: 'admin-content.attachment.tooLarge',
    },
    schema: z.object({ name: optionalText() }),
    async act(visit, input) {
      const id = editedId(visit);
      const upload = visit.files.find(({ field }) => field === 'file');
      if (id === undefined && !upload) throw invalidFields({ file: 'fields.required' });
      const file = upload && checkAttachmentFile(upload.name, await readContent(upload.content));
      const name = input.name || (file?.name.replace(/\.\w+$|\p{Cc}/gu, '').slice(0, 200) ?? '');
      const picture = await changedPicture(visit, 'picture');
      const savedId = await saveAttachment(visit.shop, { id, name, file, picture });
      const saved = await loadAttachment(visit.shop, savedId);
      return { path: `${ATTACHMENTS}/${savedId}`, subject: name, detail: file && saved.fileName };
    },
    log: (saved) => ({ action: 'admin-content.log.attachmentSaved', ...saved }),
    done: (visit, { path }) => redirect(visit.href(path), SAVED),
    refused: showEditor,
  }),
  ...deleteRoutes(ATTACHMENTS, 'admin-content.log.attachmentDeleted', async ({ shop }, id) => {
    const { name } = await loadAttachment(shop, id);
    await deleteAttachment(shop, id);
    return name;
  }),
];
