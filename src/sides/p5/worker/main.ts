// A worker that runs one p5 sketch. p5 itself is evaluated straight after this script.
import { expose, transfer } from 'comlink';
import { packingErrors } from '../../workers/errors.ts';
import type { RunApi } from '../project/code.ts';
import { standInForCanvases } from './canvases.ts';
import { standInForClocks } from './clock.ts';
import { standInForFetch } from './files.ts';
import { standInForReading } from './loading.ts';
import { standInForPage } from './page.ts';
import { serveSvg, standInForPictures } from './pictures.ts';
import { Run } from './run.ts';
import { watchShaders } from './shaders.ts';
import { Turns } from './turns.ts';

standInForPage();
standInForCanvases();
standInForPictures();
standInForReading();
standInForFetch();
standInForClocks();
watchShaders();

let run: Run;
let turns: Turns | undefined;
const api = {
  start(project, setting, svg) {
    serveSvg(svg);
    turns = setting.traced && new Turns(setting.traced);
    run = new Run(project, setting);
    return run.start();
  },
  advance: (frame, moves) => run.advance(frame, moves),
  async picture() {
    const drawn = run.picture();
    return transfer({ ...drawn, logs: turns?.logsOf(drawn) }, [drawn.bytes.buffer]);
  },
} satisfies RunApi;

addEventListener(
  'message',
  ({ ports: [port] }) => {
    expose(packingErrors(api), port);
    postMessage('started');
  },
  { once: true },
);
