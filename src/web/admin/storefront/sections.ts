import { SectionForm } from '../../../../views/admin/storefront/SectionForm';
import { SectionList } from '../../../../views/admin/storefront/SectionList';
import { SECTION_KINDS, type SectionKind } from '../../../common/home-sections';
import { LANGUAGES } from '../../../common/markets';
import {
  deleteSection,
  listSections,
  loadHome,
  loadSection,
  moveSection,
  saveSection,
  showSection,
} from '../../../shop/storefront';
import type { Route } from '../../core/route';
import type { Visit } from '../../core/visit';
import { pictureUpload, recordRoutes } from '../core';
import { categoryChoices } from '../fields';
import { arrangingRoutes } from './arranging';
import { blankSection, optionsOf, sectionSchema, sectionValues, textIn } from './section-form';

const SECTIONS = { path: '/admin/home', texts: 'admin-storefront.section' };

function askedKind({ body, query }: Visit): SectionKind {
  return SECTION_KINDS.find((kind) => kind === (body.kind ?? query.kind)) ?? 'products';
}

export const sectionRoutes: Route[] = [
  ...recordRoutes({
    ...SECTIONS,
    namedBy: 'title_sk',
    listView: SectionList,
    formView: SectionForm,
    schema: sectionSchema,
    upload: pictureUpload({ picture: 1, phonePicture: 1 }),
    async list({ shop, viewer }) {
      const shownIds = (await loadHome(shop, viewer)).sections.map(({ id }) => id);
      const sections = await listSections(shop);
      const items = sections.map((section) => ({
        ...section,
        isShown: shownIds.includes(section.id),
      }));
      return { items, total: items.length };
    },
    blank: (visit) => blankSection(askedKind(visit)),
    read: async (shop, id) => sectionValues(shop, await loadSection(shop, id)),
    async extras(visit, id) {
      const stored = id === undefined ? undefined : (await loadSection(visit.shop, id)).fields;
      return {
        kind: stored?.kind ?? askedKind(visit),
        stored: stored?.options ?? {},
        categories: await categoryChoices(visit),
      };
    },
    async save(visit, input, id) {
      const stored = id === undefined ? undefined : (await loadSection(visit.shop, id)).fields;
      const { kind } = stored ?? input;
      const texts = LANGUAGES.map((language) => [language, textIn(kind, input, language)] as const);
      return saveSection(visit.shop, {
        id,
        kind,
        visible: input.visible,
        options: await optionsOf(visit, kind, input, stored?.options),
        texts: Object.fromEntries(texts),
      });
    },
    remove: deleteSection,
  }),
  ...arrangingRoutes({ ...SECTIONS, move: moveSection, show: showSection }),
];
