// Code that the gallery never calls, and that its libraries give a bundler no way to leave out.
import type { Plugin } from 'vite';

export const leanLibraries = (): Plugin[] => [
  {
    // p5's WebGL mode brings a parser of font files, and the panes draw no text.
    name: 'diptych:lean-p5',
    load: {
      filter: { id: /p5[\\/]dist[\\/]type[\\/]lib[\\/]Typr\.js$/ },
      handler: () => 'export default {};',
    },
  },
  {
    // Tweakpane's essentials are one list, of which the button grid is used. Once marked as pure, the rest is dropped.
    name: 'diptych:lean-essentials',
    transform: {
      filter: { id: /tweakpane-plugin-essentials\.js$/ },
      handler: (code) => ({
        code: code
          .replace(/^const plugins = \[[^\]]*\]/m, 'const plugins = [ButtonGridBladePlugin]')
          .replace(/^(const [\w$]+ = )(?=[\w$]+\(|\(function \(\))/gm, '$1/* @__PURE__ */ ')
          .replace(/^createPlugin\(/gm, '/* @__PURE__ */ $&'),
        map: null,
      }),
    },
  },
];
