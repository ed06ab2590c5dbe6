import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/base.css';
import './styles/parts.css';
import './styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { listenForFiles } from './drafts/drop.ts';

listenForFiles();
render(<App />, document.getElementById('app') as HTMLElement);
