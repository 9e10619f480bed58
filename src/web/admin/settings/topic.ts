import type { ReactElement } from 'react';
import type { z } from 'zod';
import type { FormValues } from '../../../common/forms';
import type { Phrase } from '../../../common/phrases';
import type { FieldErrors } from '../../../common/refusal';
import type { SettingKey, Settings } from '../../../shop/settings';
import type { IconName } from '../../../ui/icon-names';
import type { Visit } from '../../core/visit';

export type Changes = Partial<Record<SettingKey, unknown>>;
export type Shape = Record<string, z.ZodType>;

/** The fields of a setting that one input cannot hold, such as a table or a picture. */
export interface Editor {
  key: SettingKey;
  values?(settings: Settings): FormValues;
  shape?(visit: Visit): Shape;
  /** The setting's new value, from the parsed fields. Nothing keeps the old one. */
  read(visit: Visit, input: FormValues): unknown;
  view(visit: Visit, values: FormValues): ReactElement;
}

/** One card. Texts are under `admin-settings`: `label` and `hint` by section name or setting key. */
export interface Section {
  name: string;
  /** The kind of input follows from the setting's definition. */
  fields?: SettingKey[];
  editor?: Editor;
  /** The feature stays hidden until all of these are set. */
  needs?: SettingKey[];
  /** Refuses settings that are each valid, and wrong together. */
  faults?(settings: Settings): FieldErrors | undefined;
  /** Shown for as long as it holds, about stored values that were accepted but look wrong. */
  warning?(settings: Settings): Phrase | undefined;
  /** The path that the owner registers with the outside service. */
  callback?: string;
}

export interface Topic {
  name: string;
  icon: IconName;
  sections: Section[];
  /** Its page is a feature's own, and its sections only say which settings are on it. */
  hasOwnRoutes?: boolean;
  /** Shown under the form, for buttons that post by themselves. */
  extra?(visit: Visit): ReactElement | Promise<ReactElement>;
}
