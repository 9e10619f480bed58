import type { ReactElement } from 'react';
import type { FormState } from '../../../src/common/forms';
import type { Picture } from '../../../src/common/images';
import { FITS, FONTS, LOOK_PATHS, PROPORTIONS } from '../../../src/common/looks';
import { Badge } from '../../../src/ui/Badge';
import { Button } from '../../../src/ui/Button';
import { Form } from '../../../src/ui/Form';
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../src/ui/fields';
import { useLocale } from '../../../src/ui/locale';
import { ActionButton, KeptField, PageHead, Panel, PictureField } from '../core';
import { LookPreview, type PreviewPage } from './LookPreview';
import { StyleChoice } from './StyleChoice';

interface LookPageProps {
  state: FormState;
  logo: Picture | null;
  favicon: Picture | null;
  hasDraft: boolean;
  mayWriteCss: boolean;
  pages: PreviewPage[];
}

function ChoiceOverLook({
  name,
  values,
}: {
  name: string;
  values: readonly string[];
}): ReactElement {
  const { t } = useLocale();
  const options = [
    { value: '', label: t('admin-look.asLook') },
    ...values.map((value) => ({ value, label: t(`admin-look.option.${value}`) })),
  ];
  return <SelectField name={`look.${name}`} label={t(`admin-look.${name}`)} options={options} />;
}

function Colors(): ReactElement {
  const { t } = useLocale();
  return (
    <Panel title={t('admin-look.colors.title')} hint={t('admin-look.colors.hint')}>
      <div className="look-colors">
        <TextField type="color" name="shop.accent" label={t('admin-look.colors.accent')} />
        <TextField type="color" name="look.band" label={t('admin-look.colors.band')} />
        <TextField type="color" name="look.paper" label={t('admin-look.colors.paper')} />
      </div>
      <KeptField name="colors_of" />
      <CheckboxField name="reset_colors" label={t('admin-look.colors.reset')} />
    </Panel>
  );
}

function OwnCss({ state }: Pick<LookPageProps, 'state'>): ReactElement {
  const { t } = useLocale();
  return (
    <details className="card look-css" open={Boolean(state.values['look.css'])}>
      <summary>{t('admin-look.css.title')}</summary>
      <TextAreaField
        name="look.css"
        label={t('admin-look.css.label')}
        hint={t('admin-look.css.hint')}
        rows={10}
        spellCheck={false}
      />
    </details>
  );
}

export function LookPage(props: LookPageProps): ReactElement {
  const { state, logo, favicon, hasDraft, mayWriteCss, pages } = props;
  const { t, href } = useLocale();
  return (
    <div className="stack" data-script="admin/look/live-preview">
      <PageHead title={t('admin-settings.label.topic.look')} back="/admin/settings">
        <div id="look-draft" className="row" hidden={!hasDraft}>
          <Badge tone="warning">{t('admin-look.unpublished')}</Badge>
          <ActionButton action={LOOK_PATHS.discard} confirm={t('admin-look.confirmDiscard')}>
            {t('admin-look.discard')}
          </ActionButton>
        </div>
      </PageHead>
      <div className="look-editor">
        <Form
          id="edit"
          action={href(LOOK_PATHS.editor)}
          state={state}
          encType="multipart/form-data"
        >
          <StyleChoice />
          <Colors />
          <Panel title={t('admin-look.fonts')}>
            <ChoiceOverLook name="heading_font" values={FONTS} />
            <ChoiceOverLook name="text_font" values={FONTS} />
          </Panel>
          <Panel title={t('admin-look.pictures')}>
            <ChoiceOverLook name="proportions" values={PROPORTIONS} />
            <ChoiceOverLook name="fit" values={FITS} />
          </Panel>
          <Panel title={t('admin-look.marks')}>
            <PictureField name="logo" label={t('admin-settings.logo')} picture={logo} />
            <PictureField
              name="favicon"
              label={t('admin-look.favicon.label')}
              hint={t('admin-look.favicon.hint')}
              picture={favicon}
            />
          </Panel>
          {mayWriteCss && <OwnCss state={state} />}
          <div className="save-bar row">
            <p id="look-fault" role="alert" data-offline={t('errors.offline')} />
            {/* First, so that Enter in a field publishes nothing. */}
            <Button formAction={href(LOOK_PATHS.draft)}>{t('admin-look.saveDraft')}</Button>
            <Button look="primary" icon="check">
              {t('admin-look.publish')}
            </Button>
          </div>
        </Form>
        <LookPreview pages={pages} />
      </div>
    </div>
  );
}
