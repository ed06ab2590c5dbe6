import type { ComponentType } from 'preact';
import { Segments } from '../../parts/segments.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { Failure } from '../../shell/page.tsx';
import { hasPanel } from '../model/open-panel.ts';
import type { ModelProps } from '../model/sketch-model.ts';
import type { Panel } from '../model/view.ts';

type Open = Exclude<Panel, 'none'>;

const TITLES: Record<Open, string> = {
  twins: 'The two twins',
  debug: 'Line by line',
  lint: 'Other GPUs',
  p5: 'As plain p5.js',
  timing: 'Timing',
};

/** Each panel's code is fetched when it is first opened. */
const LOADERS: Record<Open, () => Promise<ComponentType<ModelProps>>> = {
  twins: async () => (await import('./twins-panel.tsx')).TwinsPanel,
  debug: async () => (await import('../debugger/debug-panel.tsx')).DebugPanel,
  lint: async () => (await import('../debugger/lint-panel.tsx')).LintPanel,
  p5: async () => (await import('./p5-panel.tsx')).P5Panel,
  timing: async () => (await import('./timing-panel.tsx')).TimingPanel,
};

export function Panels({ model }: ModelProps) {
  const { settings } = model;
  const { panel } = settings.view.value;
  const has = (each: string) => hasPanel(settings.sketch.value, each as Panel);
  return (
    <section class="panels" aria-labelledby="panels-title">
      <header>
        <h2 id="panels-title">Look closer</h2>
        <Segments
          label="Panel"
          options={Object.fromEntries(Object.entries(TITLES).filter(([each]) => has(each)))}
          chosen={panel}
          onChoose={(chosen) => settings.look({ panel: chosen === panel ? 'none' : chosen })}
        />
      </header>
      {panel !== 'none' && has(panel) && <OpenPanel key={panel} panel={panel} model={model} />}
    </section>
  );
}

function OpenPanel({ panel, model }: ModelProps & { panel: Open }) {
  const { value: Content, error } = useLoaded(LOADERS[panel], []);
  return (
    <div class="panel">
      {Content && <Content model={model} />}
      {error && <Failure title="This panel cannot be shown" error={error} canRetry />}
    </div>
  );
}
