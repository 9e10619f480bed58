import { z } from 'zod';
import { DOCTOR_PATH, DoctorPage } from '../../../../views/admin/settings/DoctorPage';
import { type Finding, examineShop } from '../../../shop/doctor';
import type { Reply } from '../../core/reply';
import { type Route, get } from '../../core/route';
import type { Visit } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';

function showDoctor(visit: Visit, findings?: Finding[]): Reply | Promise<Reply> {
  return adminPage(visit, DoctorPage, { findings }, visit.t('admin-doctor.title'));
}

/** Only the button asks the services, so that a link or a prefetch does not. */
export const doctorRoutes: Route[] = [
  get(DOCTOR_PATH, ADMIN, (visit) => showDoctor(visit)),
  ...adminForm({
    path: DOCTOR_PATH,
    runs: 'every-time',
    // GLS and mail servers lock an account after repeated wrong passwords.
    limit: { times: 6, seconds: 60 },
    schema: z.object({}),
    act: ({ shop, t }) => examineShop(shop, t),
    log: () => undefined,
    done: showDoctor,
  }),
];
