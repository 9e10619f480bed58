import type { FormState } from '../../../common/forms';
import type { Picture } from '../../../common/images';
import { type Refusal, invalidFields } from '../../../common/refusal';
import { UnreadableImage, storeImage } from '../../../platform/images';
import { type StaffAction, logStaffAction } from '../../../shop/staff';
import { type FormSpec, form } from '../../core/form';
import { type Notice, type Reply, redirect } from '../../core/reply';
import type { Route, RouteOptions, UploadRule } from '../../core/route';
import { type UploadedFile, type Visit, accountOf, referringPage } from '../../core/visit';
import { ADMIN } from './access';

export interface AdminFormSpec<Input, Result>
  extends Partial<RouteOptions>, Pick<FormSpec<Input, Result>, 'schema' | 'act' | 'runs' | 'call'> {
  path: string;
  /** The entry for the log of who changed what; nothing if nothing was changed. */
  log(result: Result, input: Input, visit: Visit): StaffAction | undefined;
  /** By default: back to the page that the form was on, with "Saved". */
  done?(visit: Visit, result: Result, input: Input): Reply | Promise<Reply>;
  /** The page again, with the errors. Leave it out only where nothing was typed. */
  refused?(visit: Visit, state: FormState, refusal: Refusal): Reply | Promise<Reply>;
}

export const SAVED: Notice = { phrase: 'admin.saved' };
export const DELETED: Notice = { phrase: 'admin.deleted' };

/** Room for rich text in six languages. */
const LARGEST_FORM = 2_000_000;

/** A form of the back office: for those who may change its section, and always logged. */
export function adminForm<Input, Result>(spec: AdminFormSpec<Input, Result>): Route[] {
  const { path, log, done, refused, act, ...rest } = spec;
  return form<Input, Result>({
    ...ADMIN,
    maxBodyBytes: LARGEST_FORM,
    ...rest,
    async act(visit, input) {
      const result = await act(visit, input);
      const entry = log(result, input, visit);
      if (entry) await logStaffAction(visit.shop, accountOf(visit).id, entry);
      return result;
    },
    page: {
      path,
      done: done ?? ((visit) => redirect(referringPage(visit, '/admin'), SAVED)),
      refused,
    },
  });
}

const storedPictures = new WeakMap<UploadedFile, Picture>();

async function storePicture({ shop }: Visit, file: UploadedFile): Promise<Picture> {
  try {
    const picture = storedPictures.get(file) ?? (await storeImage(shop.files, file.content));
    storedPictures.set(file, picture);
    return picture;
  } catch (error) {
    if (!(error instanceof UnreadableImage)) throw error;
    const key = error.phrase('admin.picture.unreadable', 'admin.picture.tooHeavy');
    throw invalidFields({ [file.field]: { key, values: { name: file.name } } });
  }
}

/** The `upload` option of a form with these picture fields. */
export function pictureUpload(fields: Record<string, number>): UploadRule {
  return {
    fields,
    maxBytes: 30_000_000,
    tooLarge: 'admin.picture.tooLarge',
    async prepare(visit) {
      for (const file of visit.files) await storePicture(visit, file);
    },
  };
}

/** The pictures posted in a field, stored. */
export async function uploadedPictures(visit: Visit, field: string): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const file of visit.files.filter((each) => each.field === field)) {
    pictures.push(await storePicture(visit, file));
  }
  return pictures;
}

/** What a `PictureField` asks for: a new picture, null to remove it, or nothing to keep it. */
export async function changedPicture(
  visit: Visit,
  field: string,
): Promise<Picture | null | undefined> {
  const [picture] = await uploadedPictures(visit, field);
  return picture ?? (visit.body[`${field}_remove`] ? null : undefined);
}
