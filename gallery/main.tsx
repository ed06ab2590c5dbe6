import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/base.css';
import './styles/parts.css';
import './styles/looks.css';
import './styles/index.css';
import './runtime/abort-any.ts';
import { render } from 'preact';
import { App } from './app.tsx';
import { listenForFiles } from './drafts/drop.ts';
import { expectP5 } from './editor/draft-route.tsx';
import { keepOffline } from './offline/offline.ts';
import { guardDoubleClicks } from './parts/double-click.ts';

listenForFiles(expectP5);
guardDoubleClicks();
render(<App />, document.getElementById('app') as HTMLElement);

// A sketch in someone else's page must not make its readers download the whole site.
if (import.meta.env.PROD && self === top) keepOffline(import.meta.url);
