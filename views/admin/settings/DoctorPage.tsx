import type { ReactElement } from 'react';
import type { Finding, Verdict } from '../../../src/shop/doctor';
import { Alert } from '../../../src/ui/Alert';
import { Badge } from '../../../src/ui/Badge';
import { useLocale } from '../../../src/ui/locale';
import type { Tone } from '../../../src/ui/tone';
import { ActionButton, ForOperator, PageHead, Panel } from '../core';

export const DOCTOR_PATH = '/admin/settings/doctor';

const TONES: Record<Verdict, Tone> = {
  fault: 'danger',
  warning: 'warning',
  untried: 'neutral',
  ok: 'success',
};

export function DoctorPanel(): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-doctor.title')} hint={t('admin-doctor.hint')}>
      <ActionButton action={DOCTOR_PATH} icon="shield-check">
        {t('admin-doctor.run')}
      </ActionButton>
    </Panel>
  );
}

/** An environment variable or a command. */
const NEEDS_THE_SERVER = /[A-Z]+_[A-Z]+|jarmok [a-z]/;

function Cure({ cure, path }: { cure: string; path?: string }): ReactElement {
  const { t, href } = useLocale();
  const text = (
    <p className="muted">
      {cure} {path && <a href={href(path)}>{t('admin-doctor.open')}</a>}
    </p>
  );
  return NEEDS_THE_SERVER.test(cure) ? <ForOperator>{text}</ForOperator> : text;
}

function FindingRow({ finding }: { finding: Finding }): ReactElement {
  const { t } = useLocale();
  const { check, verdict, subject, message, cure, path } = finding;
  return (
    <li data-check={check}>
      <div className="row between">
        <strong>{subject}</strong>
        <Badge tone={TONES[verdict]}>{t(`admin-doctor.verdict.${verdict}`)}</Badge>
      </div>
      <p className={cure ? undefined : 'muted'}>{message}</p>
      {cure && <Cure cure={cure} path={path} />}
    </li>
  );
}

function Findings({ findings }: { findings: Finding[] }): ReactElement {
  const { t } = useLocale();
  const total = findings.filter(({ verdict }) => verdict === 'fault').length;
  return (
    <>
      <Alert tone={total > 0 ? 'danger' : 'success'}>
        {total > 0 ? t('admin-doctor.faults', { total }) : t('admin-doctor.healthy')}
      </Alert>
      <ul className="card bare-list findings">
        {findings.map((finding) => (
          <FindingRow key={finding.check + finding.message} finding={finding} />
        ))}
      </ul>
    </>
  );
}

export function DoctorPage({ findings }: { findings?: Finding[] }): ReactElement {
  const { t } = useLocale();
  return (
    <div className="stack record">
      <PageHead title={t('admin-doctor.title')} back="/admin/settings">
        <ActionButton action={DOCTOR_PATH} look="primary" icon="refresh-cw">
          {t(findings ? 'admin-doctor.again' : 'admin-doctor.run')}
        </ActionButton>
      </PageHead>
      {findings ? (
        <Findings findings={findings} />
      ) : (
        <p className="muted">{t('admin-doctor.hint')}</p>
      )}
    </div>
  );
}
